import { linesOf, refusalAt, type Line, type Source } from '../streams.ts';

interface Term {
  id: string;
  obsolete: boolean;
  synonyms: string[];
  /** Broader and narrower names: concepts of the field, but not this one. */
  others: string[];
}

const PROTEIN_ONTOLOGY = 'PR:';
/** A label of the Protein Ontology that nobody writes in a paper, such as "PTPRC/iso:CD45R". */
const LABEL = /\/[A-Za-z]+:/;

const unescaped = (text: string): string =>
  text.replace(/\\(.)/g, (_, mark: string) => (/[ntW]/.test(mark) ? ' ' : mark));

/** Without the comment and the modifiers. */
function plainValue(value: string): string {
  const beforeComment = value.slice(0, /(?<!\\)!/.exec(value)?.index).trim();
  return unescaped(beforeComment.replace(/(?<!\\)\{[^{}]*\}$/, '').trim());
}

function addSynonym(term: Term, tag: string, value: string, source: Source, line: Line): void {
  const end = value.replace(/\\./g, '__').indexOf('"', 1);
  if (!value.startsWith('"') || end < 0) {
    throw refusalAt(source, `line ${line.number}`, 'a synonym must stand in double quotes. Add them.');
  }
  const name = unescaped(value.slice(1, end));
  const otherConcept = /^(?:broad|narrow)_/.test(tag) || /^\s*(?:BROAD|NARROW)\b/.test(value.slice(end + 1));
  if (!LABEL.test(name)) (otherConcept ? term.others : term.synonyms).push(name);
}

function* termsOf(source: Source): Generator<Term> {
  let term: Term | null = null;
  for (const line of linesOf(source)) {
    const text = line.text.trim();
    if (text.startsWith('[')) {
      if (term) yield term;
      term = text.startsWith('[Term]') ? { id: '', obsolete: false, synonyms: [], others: [] } : null;
    }
    const colon = text.indexOf(':');
    if (!term || colon < 0) continue;
    const [tag, value] = [text.slice(0, colon), text.slice(colon + 1).trim()];
    if (tag === 'id') term.id = value;
    else if (tag === 'name') term.synonyms.push(plainValue(value));
    else if (tag === 'is_obsolete') term.obsolete = plainValue(value) === 'true';
    else if (/^(?:[a-z]+_)?synonym$/.test(tag)) addSynonym(term, tag, value, source, line);
  }
  if (term) yield term;
}

/** Each live term with its exact and related synonyms. Of the Protein Ontology, the terms that it imports are left out. */
export function* oboConcepts(source: Source): Generator<string[]> {
  let proteinLead = 0;
  for (const { id } of termsOf(source)) proteinLead += id.startsWith(PROTEIN_ONTOLOGY) ? 1 : -1;
  const prefix = proteinLead >= 0 ? PROTEIN_ONTOLOGY : '';
  for (const { id, obsolete, synonyms, others } of termsOf(source)) {
    if (obsolete || !id.startsWith(prefix)) continue;
    yield synonyms;
    yield* others.map((name) => [name]);
  }
}
