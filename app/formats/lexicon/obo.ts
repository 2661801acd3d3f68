import type { Line, Stream } from '../streams.ts';
import { Unreadable } from '../unreadable.ts';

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

function addSynonym(term: Term, tag: string, value: string, stream: Stream, line: Line): void {
  const end = value.replace(/\\./g, '__').indexOf('"', 1);
  if (!value.startsWith('"') || end < 0) {
    throw new Unreadable(stream.name, `line ${line.number}`, 'a synonym must stand in double quotes. Add them.');
  }
  const name = unescaped(value.slice(1, end));
  const otherConcept = /^(?:broad|narrow)_/.test(tag) || /^\s*(?:BROAD|NARROW)\b/.test(value.slice(end + 1));
  if (!LABEL.test(name)) (otherConcept ? term.others : term.synonyms).push(name);
}

async function* termsOf(stream: Stream): AsyncGenerator<Term> {
  let term: Term | null = null;
  for await (const line of stream.lines()) {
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
    else if (/^(?:[a-z]+_)?synonym$/.test(tag)) addSynonym(term, tag, value, stream, line);
  }
  if (term) yield term;
}

/** Each live term with its exact and related synonyms. Of the Protein Ontology, the terms that it imports are left out. */
export async function* oboConcepts(stream: Stream): AsyncGenerator<string[]> {
  let proteinLead = 0;
  for await (const { id } of termsOf(stream)) proteinLead += id.startsWith(PROTEIN_ONTOLOGY) ? 1 : -1;
  const prefix = proteinLead >= 0 ? PROTEIN_ONTOLOGY : '';
  for await (const { id, obsolete, synonyms, others } of termsOf(stream)) {
    if (obsolete || !id.startsWith(prefix)) continue;
    yield synonyms;
    yield* others.map((name) => [name]);
  }
}
