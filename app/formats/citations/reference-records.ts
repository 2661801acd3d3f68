import { decodeHTMLStrict } from 'entities';
import { z } from 'zod';
import { identifiersOf } from '../../model/paper.ts';
import { folded, mendLetters } from '../../text/mend.ts';
import { sentencesOfArticle, type Article, type Details } from '../articles/article.ts';
import { identifierKeys, identifiersIn, licenseIn, statedIdentifiers } from '../articles/identifiers.ts';

/** What a reference manager holds on a work. */
export interface ReferenceRecord extends Details {
  /** Its citation key, after which some people name their files. */
  key: string;
  /** The paths of its attachments, as they were exported. */
  files: string[];
}

export type ReferenceFormat = 'BibTeX' | 'RIS' | 'CSL-JSON';

/** By the start of a file's text. */
export function referenceFormatOf(file: string, start: string): ReferenceFormat | null {
  if (/\.bib(?:tex)?$/i.test(file) || /^(?:\s*%.*\n)*\s*@\w+\s*\{/.test(start)) return 'BibTeX';
  if (/\.ris$/i.test(file) || /^\s*TY {1,2}- /.test(start)) return 'RIS';
  const isCsl =
    /^\s*\[?\s*\{/.test(start) &&
    /"(?:issued|container-title|family|citation-key)"\s*:|"type"\s*:\s*"(?:article|paper-conference|book|chapter|thesis|report)/.test(
      start,
    );
  return isCsl ? 'CSL-JSON' : null;
}

const text = z.union([z.string(), z.number().transform(String)]).catch('');
const nameSchema = z
  .object({ literal: text, given: text, 'dropping-particle': text, 'non-dropping-particle': text, family: text })
  .transform((parts) => Object.values(parts).filter(Boolean).join(' '));
const itemSchema = z.object({
  id: text,
  'citation-key': text,
  title: text,
  author: z.array(nameSchema).catch([]),
  issued: z.unknown().optional(),
  DOI: text,
  PMID: text,
  URL: text,
  note: text,
  number: text,
  license: text,
});

/** From an item in the Citation Style Language. `extra` is what its own format says beside that. */
export function recordOf(
  item: unknown,
  extra: { files?: string[]; ids?: string; rights?: string } = {},
): ReferenceRecord | null {
  const { data } = itemSchema.safeParse(item);
  if (!data?.title) return null;
  const rights = extra.rights ?? data.license;
  const stated = statedIdentifiers({ doi: data.DOI.replaceAll('\\', ''), pmid: data.PMID });
  return {
    title: mendLetters(decodeHTMLStrict(data.title).replace(/\s/g, ' '))
      .replace(/<\/?(?:i|b|su[bp]|sc|span)\b[^>]*>/g, '')
      .replace(/\s+/g, ' ')
      .trim(),
    authors: data.author.filter((name) => name !== '' && name !== 'others'),
    year: /\d{4}/.exec(JSON.stringify(data.issued ?? ''))?.[0] ?? '',
    // Zotero keeps a PubMed id and an arXiv id in the note.
    ...identifiersIn([data.URL, data.number, data.note, extra.ids].join(' , ')),
    ...identifiersOf({ ...stated, license: licenseIn(rights) ?? rights }),
    key: data['citation-key'] || data.id,
    files: extra.files ?? [],
  };
}

/** A title this long is nobody else's, wherever it stands at the head of a paper. */
const DISTINCTIVE_TITLE = 25;

const partsOf = (path: string): string[] =>
  path
    .normalize('NFC')
    .toLowerCase()
    .split(/[\\/]+/)
    .reverse();

/** Makes a function that finds a paper's record: by the path of its file, an identifier, its key, or its title. */
export function recordFinder(
  records: readonly ReferenceRecord[],
): (path: string, work: string, article: Article) => ReferenceRecord | undefined {
  const pathKeys = (path: string): string[] =>
    [3, 2, 1].map((depth) => `file ${partsOf(path).slice(0, depth).join('/')}`);
  const titles = records.map(({ title }) => folded(title));
  const index = new Map<string, Set<ReferenceRecord>>();
  for (const [place, record] of records.entries()) {
    for (const key of [
      ...record.files.flatMap(pathKeys),
      ...identifierKeys(record),
      `key ${record.key}`,
      `title ${titles[place]}`,
    ]) {
      index.set(key, (index.get(key) ?? new Set()).add(record));
    }
  }
  return (path, work, article) => {
    const [inFolder, inItsFolder, named] = pathKeys(path) as [string, string, string];
    // A bare number is a place in an export, and no name.
    const keys = [
      inFolder,
      inItsFolder,
      ...identifierKeys(article),
      `title ${folded(article.title)}`,
      named,
      `key ${work.replace(/^\d+$/, ' ')}`,
    ];
    const [own] = keys.map((key) => index.get(key)).find((found) => found?.size === 1) ?? [];
    if (own) return own;
    // The title may have been read in part, or taken for text.
    const read = folded(article.title);
    const head = read + folded(sentencesOfArticle(article)[0]?.text ?? '');
    const likely = records.filter((_, place) => {
      const title = titles[place]!;
      return (
        Math.min(title.length, read.length) >= DISTINCTIVE_TITLE && (title.startsWith(read) || head.startsWith(title))
      );
    });
    return new Set(likely.map(({ title }) => title)).size === 1 ? likely[0] : undefined;
  };
}
