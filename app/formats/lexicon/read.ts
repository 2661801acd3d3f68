import { lexiconOf, termOf, type Lexicon } from '../../model/lexicon.ts';
import type { Workbook } from '../csv/rows.ts';
import { detached, firstLines, refusalAt, unpacked, type Line, type Source } from '../streams.ts';
import { meshAsciiConcepts, meshXmlConcepts } from './mesh.ts';
import { mrconsoNames } from './mrconso.ts';
import { oboConcepts } from './obo.ts';
import { isComment, listedConcepts, listedRows, neighbourPairs, separatorOf } from './synonym-list.ts';

/** All of MeSH, or SNOMED CT, has about half as many. */
const MAX_NAMES = 2_000_000;
/** Longer names, mostly of chemicals, never occur in running text. */
const MAX_NAME_LENGTH = 200;
const CHOOSE = 'Choose MeSH (XML or ASCII), OBO, MRCONSO.RRF or a list with one set of synonyms on each line.';

/** A name, and what tells its concept from the others of the file. */
type Names = Iterable<{ concept: string | number; name: string }>;

function* numbered(concepts: Iterable<string[]>): Names {
  let concept = 0;
  for (const names of concepts) {
    for (const name of names) yield { concept, name };
    concept++;
  }
}

function refuseOtherFormats(source: Source, lines: readonly Line[]): void {
  const binary = lines.find(({ text }) => /[^\P{Cc}\t\f\u0080-\u009f]/u.test(text));
  if (binary) throw refusalAt(source, `line ${binary.number}`, `this is not text. ${CHOOSE}`);
  if (/^\s*(?:<[?!]|<[\w:]+[^>]*[="]|<html|\{\s*(?:"|$)|\[\s*(?:["{[]|$)|%PDF)/i.test(lines[0]?.text ?? '')) {
    throw refusalAt(source, '', `this is not a lexicon that Citespan reads. ${CHOOSE}`);
  }
  if (lines.slice(0, 2).some(({ text }) => /(?:\s-?\d\.\d+(?:e-?\d+)?){2}/.test(text))) {
    throw refusalAt(source, '', `this looks like word vectors, not a lexicon. ${CHOOSE}`);
  }
}

/** So many rows are enough to tell a list of names from something else. */
const SAMPLE_ROWS = 200;
const MARKDOWN = /^\s*(?:```|\|? ?:?-{3,}:? ?\||[-*] \[[ x]\] )|\]\(\S+\)|\*\*\w/;
const NUMBER = /^[-+±−]?[\d.,]+(?:e-?\d+)? ?%?$/i;
const isSentence = (text: string): boolean => /[.?!:]\s*$/.test(text) && text.trim().split(/\s+/, 6).length > 5;

function refuseDocuments(source: Source, lines: readonly Line[]): void {
  const rows = lines.filter(({ text }) => !isComment(text)).slice(0, SAMPLE_ROWS);
  const sentences = rows.filter(({ text }) => isSentence(text) && !/[\t;|]|,\S/.test(text));
  const sign = rows.find(({ text }) => MARKDOWN.test(text)) ?? (sentences.length > rows.length / 4 && sentences[0]);
  if (sign || /\.(?:md|markdown)$/i.test(source.name)) {
    throw refusalAt(source, sign ? `line ${sign.number}` : '', `this is Markdown or prose, not a lexicon. ${CHOOSE}`);
  }
}

/** One number in a row may be its id. A table of results has more, or fractions. */
function* withoutFigures(source: Source, concepts: Iterable<string[]>): Generator<string[]> {
  const sample: string[][] = [];
  for (const names of concepts) {
    if (sample.length < SAMPLE_ROWS && names.length > 0) sample.push(names);
    yield names;
  }
  const figures = sample
    .map((names) => names.filter((name) => NUMBER.test(name)))
    .filter((numbers) => numbers.length > 1 || /\d[.,]\d|%/.test(numbers[0] ?? ''));
  if (figures.length > 0 && figures.length >= sample.length / 3) {
    throw refusalAt(source, '', `this is a table of numbers such as ${figures[0]![0]}, not a lexicon. ${CHOOSE}`);
  }
}

function open(source: Source): { format: string; names: Names } {
  const lines = firstLines(source);
  const has = (pattern: RegExp): boolean => lines.some(({ text }) => pattern.test(text));
  if (has(/<(?:Descriptor|Supplemental|Qualifier)Record(?:Set)?[\s>]/)) {
    return { format: 'MeSH XML', names: numbered(meshXmlConcepts(source)) };
  }
  if (has(/^\*NEWRECORD/)) return { format: 'MeSH ASCII', names: numbered(meshAsciiConcepts(source)) };
  if (has(/^(?:format-version:|\[Term\])/)) return { format: 'OBO', names: numbered(oboConcepts(source)) };
  if (has(/^C\w?\d+\|[A-Z]{3}\|/)) return { format: 'SNOMED CT from MRCONSO.RRF', names: mrconsoNames(source) };
  refuseOtherFormats(source, lines);
  refuseDocuments(source, lines);
  const separator = separatorOf(lines);
  return separator
    ? { format: 'synonym list', names: numbered(withoutFigures(source, listedConcepts(listedRows(source, separator)))) }
    : { format: 'words with their neighbours', names: numbered(neighbourPairs(source)) };
}

function collected(source: Source, { format, names }: { format: string; names: Names }): Lexicon & { format: string } {
  const concepts = new Map<string | number, string[]>();
  let count = 0;
  for (const { concept, name } of names) {
    const term = name.length > MAX_NAME_LENGTH ? '' : detached(termOf(name));
    if (term === '') continue;
    if (++count > MAX_NAMES)
      throw refusalAt(source, '', 'this has over 2 million names. Keep the part for your field.');
    const terms = concepts.get(concept);
    if (terms) terms.push(term);
    else concepts.set(concept, [term]);
  }
  if (count === 0) throw refusalAt(source, '', `no terms were found. ${CHOOSE}`);
  return { format, ...lexiconOf(Array.from(concepts.values(), (terms) => [...new Set(terms)])) };
}

/** Reads a lexicon in any of our formats, which it tells by the content. */
export function readLexicon(packed: Source): Lexicon & { format: string } {
  const source = unpacked(packed);
  return collected(source, open(source));
}

/** Each sheet is a list of synonyms. */
export function lexiconOfWorkbook(source: Source, { sheets, notices }: Workbook): Lexicon & { format: string } {
  for (const notice of notices) source.note?.(notice);
  const concepts = sheets.flatMap(({ rows }) => [...listedConcepts(rows.filter(([first = '']) => !isComment(first)))]);
  return collected(source, { format: 'synonym list', names: numbered(withoutFigures(source, concepts)) });
}
