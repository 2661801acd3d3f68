import { lexiconOf, termOf, type Lexicon } from '../../model/lexicon.ts';
import type { Workbook } from '../csv/rows.ts';
import { detached, type Line, type Stream, type Flow } from '../streams.ts';
import { Unreadable } from '../unreadable.ts';
import { meshAsciiConcepts, meshXmlConcepts } from './mesh.ts';
import { mrconsoNames } from './mrconso.ts';
import { oboConcepts } from './obo.ts';
import { isComment, listedConcepts, listedRows, neighbourPairs, separatorOf } from './synonym-list.ts';

/** All of MeSH, or SNOMED CT, has about half as many. */
const MAX_NAMES = 2_000_000;
/** Longer names, mostly of chemicals, never occur in running text. */
const MAX_NAME_LENGTH = 200;
const CHOOSE = 'Choose MeSH (XML or ASCII), OBO, MRCONSO.RRF or a list with one set of synonyms on each line.';

type Named = Pick<Stream, 'name'>;

/** A name, and what tells its concept from the others of the file. */
type Names = AsyncIterable<{ concept: string | number; name: string }>;

async function* numbered(concepts: Flow<string[]>): Names {
  let concept = 0;
  for await (const names of concepts) {
    for (const name of names) yield { concept, name };
    concept++;
  }
}

function refuseOtherFormats(stream: Stream, lines: readonly Line[]): void {
  const binary = lines.find(({ text }) => /[^\P{Cc}\t\f\u0080-\u009f]/u.test(text));
  if (binary) throw new Unreadable(stream.name, `line ${binary.number}`, `this is not text. ${CHOOSE}`);
  if (/^\s*(?:<[?!]|<[\w:]+[^>]*[="]|<html|\{\s*(?:"|$)|\[\s*(?:["{[]|$)|%PDF)/i.test(lines[0]?.text ?? '')) {
    throw new Unreadable(stream.name, '', `this is not a lexicon that Citespan reads. ${CHOOSE}`);
  }
  if (lines.slice(0, 2).some(({ text }) => /(?:\s-?\d\.\d+(?:e-?\d+)?){2}/.test(text))) {
    throw new Unreadable(stream.name, '', `this looks like word vectors, not a lexicon. ${CHOOSE}`);
  }
}

/** So many rows are enough to tell a list of names from something else. */
const SAMPLE_ROWS = 200;
const MARKDOWN = /^\s*(?:```|\|? ?:?-{3,}:? ?\||[-*] \[[ x]\] )|\]\(\S+\)|\*\*\w/;
const NUMBER = /^[-+±−]?[\d.,]+(?:e-?\d+)? ?%?$/i;
const isSentence = (text: string): boolean => /[.?!:]\s*$/.test(text) && text.trim().split(/\s+/, 6).length > 5;

function refuseDocuments(stream: Stream, lines: readonly Line[]): void {
  const rows = lines.filter(({ text }) => !isComment(text)).slice(0, SAMPLE_ROWS);
  const sentences = rows.filter(({ text }) => isSentence(text) && !/[\t;|]|,\S/.test(text));
  const sign = rows.find(({ text }) => MARKDOWN.test(text)) ?? (sentences.length > rows.length / 4 && sentences[0]);
  if (sign || /\.(?:md|markdown)$/i.test(stream.name)) {
    throw new Unreadable(
      stream.name,
      sign ? `line ${sign.number}` : '',
      `this is Markdown or prose, not a lexicon. ${CHOOSE}`,
    );
  }
}

/** One number in a row may be its id. A table of results has more, or fractions. */
async function* withoutFigures(stream: Named, concepts: Flow<string[]>): AsyncGenerator<string[]> {
  const sample: string[][] = [];
  for await (const names of concepts) {
    if (sample.length < SAMPLE_ROWS && names.length > 0) sample.push(names);
    yield names;
  }
  const figures = sample
    .map((names) => names.filter((name) => NUMBER.test(name)))
    .filter((numbers) => numbers.length > 1 || /\d[.,]\d|%/.test(numbers[0] ?? ''));
  if (figures.length > 0 && figures.length >= sample.length / 3) {
    throw new Unreadable(
      stream.name,
      '',
      `this is a table of numbers such as ${figures[0]![0]}, not a lexicon. ${CHOOSE}`,
    );
  }
}

function open(stream: Stream): { format: string; names: Names } {
  const lines = stream.firstLines;
  const has = (pattern: RegExp): boolean => lines.some(({ text }) => pattern.test(text));
  if (has(/<(?:Descriptor|Supplemental|Qualifier)Record(?:Set)?[\s>]/)) {
    return { format: 'MeSH XML', names: numbered(meshXmlConcepts(stream)) };
  }
  if (has(/^\*NEWRECORD/)) return { format: 'MeSH ASCII', names: numbered(meshAsciiConcepts(stream)) };
  if (has(/^(?:format-version:|\[Term\])/)) return { format: 'OBO', names: numbered(oboConcepts(stream)) };
  if (has(/^C\w?\d+\|[A-Z]{3}\|/)) return { format: 'SNOMED CT from MRCONSO.RRF', names: mrconsoNames(stream) };
  refuseOtherFormats(stream, lines);
  refuseDocuments(stream, lines);
  const separator = separatorOf(lines);
  return separator
    ? { format: 'synonym list', names: numbered(withoutFigures(stream, listedConcepts(listedRows(stream, separator)))) }
    : { format: 'words with their neighbours', names: numbered(neighbourPairs(stream)) };
}

async function collected(
  stream: Named,
  { format, names }: { format: string; names: Names },
): Promise<Lexicon & { format: string }> {
  const concepts = new Map<string | number, string[]>();
  let count = 0;
  for await (const { concept, name } of names) {
    const term = name.length > MAX_NAME_LENGTH ? '' : detached(termOf(name));
    if (term === '') continue;
    if (++count > MAX_NAMES)
      throw new Unreadable(stream.name, '', 'this has over 2 million names. Keep the part for your field.');
    const terms = concepts.get(concept);
    if (terms) terms.push(term);
    else concepts.set(concept, [term]);
  }
  if (count === 0) throw new Unreadable(stream.name, '', `no terms were found. ${CHOOSE}`);
  return { format, ...lexiconOf(Array.from(concepts.values(), (terms) => [...new Set(terms)])) };
}

/** Reads a lexicon in any of our formats, which it tells by the content. */
export async function readLexicon(stream: Stream): Promise<Lexicon & { format: string }> {
  return collected(stream, open(stream));
}

/** Each sheet is a list of synonyms. */
export function lexiconOfWorkbook(name: string, { sheets }: Workbook): Promise<Lexicon & { format: string }> {
  async function* concepts(): AsyncGenerator<string[]> {
    for (const { rows } of sheets) yield* listedConcepts(rows.filter(([first = '']) => !isComment(first)));
  }
  return collected({ name }, { format: 'synonym list', names: numbered(withoutFigures({ name }, concepts())) });
}
