import { identifiersOf, type Identifiers } from '../../model/paper.ts';

const DOI = /\b10\.\d{4,9}\/[^\s,"“”]{0,120}[\p{L}\d]/u;
/** What authors leave standing in a publisher's template, so that unrelated papers share it. */
const TEMPLATE_DOI = /n{5}|x{4}|^10\.1145\/(?:1122445\.1122456|1234567890)$|^10\.475\//;
const ARXIV =
  /(?:arxiv|\babs\/)\D{0,24}?(\d\d[01]\d\.\d{4,5})|\b((?:astro-ph|cond-mat|gr-qc|hep-\w+|nucl-\w+|quant-ph|math-ph|cmp-lg|q-bio|physics|math|nlin|cs)(?:\.[a-z]{2})?\/\d{7})\b/i;
const PMID = /(?:\bpmid|\bpubmed(?: id)?|pubmed\.ncbi\.nlm\.nih\.gov)[:/ ]{0,3}(\d{1,9})\b/i;

/** The first DOI, PubMed id and arXiv id in a text. */
export function identifiersIn(text: string): Identifiers {
  const doi = DOI.exec(text)?.[0].toLowerCase();
  const [, modern, older] = ARXIV.exec(text) ?? [];
  return identifiersOf({
    doi: doi && !TEMPLATE_DOI.test(doi) ? doi : undefined,
    pmid: PMID.exec(text)?.[1],
    arxiv: modern ?? older?.toLowerCase(),
  });
}

/** From fields that hold an id each, bare or as an address. */
export function statedIdentifiers({ doi = '', pmid = '', arxiv = '', license }: Identifiers): Identifiers {
  return identifiersOf({ ...identifiersIn(`${doi} , pmid:${pmid} , arxiv:${arxiv}`), license });
}

/** In the form that `identifiersIn` reads, for the end of a bibliography's entry. */
export function identifiersText({ doi, pmid, arxiv }: Identifiers): string {
  return [doi && `doi:${doi}`, pmid && `PMID:${pmid}`, arxiv && `arXiv:${arxiv}`].filter(Boolean).join(' ');
}

/** Keys that two records of one work share. */
export function identifierKeys({ doi, pmid, arxiv }: Identifiers): string[] {
  return identifiersText({ doi, pmid, arxiv }).split(' ').filter(Boolean);
}

export function arxivYear(arxiv = ''): string {
  const year = /(\d\d)\d\d(?:\.|\d{3}$)/.exec(arxiv)?.[1];
  return year ? `${year > '90' ? 19 : 20}${year}` : '';
}

const CLAUSES = { NC: /non-?\s?commercial/i, SA: /share-?\s?alike/i, ND: /no-?\s?deriv/i };

/** A Creative Commons licence that a text names or links to, such as "CC BY-NC 4.0". */
export function licenseIn(text: string): string | undefined {
  const [, code, version] =
    /creativecommons\.org\/licenses\/ ?(by(?:-(?:nc|sa|nd))*)\b(?:\/ ?(\d\.\d))?/i.exec(text) ??
    /\bCC[ -](BY(?:-(?:NC|SA|ND))*)\b(?:[ -](\d\.\d))?/.exec(text) ??
    [];
  if (code) return ['CC', code.toUpperCase(), version].filter(Boolean).join(' ');
  const named = /Creative\s+Commons\s+Attribution.{0,70}/is.exec(text)?.[0];
  if (!named) return /creativecommons\.org\/publicdomain\/zero|\bCC0\b/.test(text) ? 'CC0' : undefined;
  const clauses = Object.entries(CLAUSES).flatMap(([clause, words]) => (words.test(named) ? clause : []));
  return ['CC', ['BY', ...clauses].join('-'), /\b\d\.\d\b/.exec(named)?.[0]].filter(Boolean).join(' ');
}
