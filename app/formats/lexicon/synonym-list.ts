import { type Line, type Stream, type Flow } from '../streams.ts';
import { Unreadable } from '../unreadable.ts';

/** In order of preference: a comma may be part of a name, and a tab hardly ever is. */
const SEPARATORS = ['\t', ';', '|', ','];
/** A separator must divide this share of the first lines, so that a stray mark does not count as one. */
const MIN_SHARE = 0.1;
const COLUMN_NAME =
  /^(?:(?:preferred|head|main) ?)?(?:term|word|name|concept|synonym|alias|variant|abbreviation|acronym|spelling)(?:e?s)?[ _]?\d*$/i;
const ASIDE = /^(?:id|no\.?|code|note|remark|comment|source|definition|description|date)s?$/i;
const MOST_TITLE_LINES = 10;
/** No name with line breaks in it runs over more. */
const MOST_CELL_LINES = 20;
export const isComment = (text: string): boolean => /^\s*"?(?:#|sep=)/i.test(text);

/** What divides the names on a line; null where only spaces do. */
export function separatorOf(lines: readonly Line[]): string | null {
  const declared = /^"?sep=(.)/i.exec(lines[0]?.text ?? '')?.[1];
  if (declared && SEPARATORS.includes(declared)) return declared;
  const rows = lines.filter(({ text }) => !isComment(text)).map(({ text }) => text.replace(/"[^"]*"|\d,\d/g, ''));
  const shares = SEPARATORS.map((separator) => rows.filter((row) => row.includes(separator)).length / rows.length);
  const best = Math.max(...shares);
  return best >= MIN_SHARE ? SEPARATORS[shares.findIndex((share) => share >= best / 2)]! : null;
}

/** The columns that hold no names, such as ids and remarks. Null if the row is not a header. */
function asidesOf(cells: readonly string[]): Set<number> | null {
  const headings = cells.filter(Boolean);
  const ofNames = headings.filter((heading) => COLUMN_NAME.test(heading));
  const saysSynonym = ofNames.length > 1 && ofNames.some((heading) => /^synonym/i.test(heading));
  const allKnown = headings.every((heading) => COLUMN_NAME.test(heading) || ASIDE.test(heading));
  if (!saysSynonym && !(allKnown && ofNames.length > 0)) return null;
  // A list may run on beyond its last heading; a nameless column before the first holds row numbers.
  const first = cells.findIndex(Boolean);
  return new Set(cells.flatMap((heading, at) => (at < first || (heading && !COLUMN_NAME.test(heading)) ? at : [])));
}

/** The cells of each row. A quoted cell may hold line breaks. */
export async function* listedRows(stream: Stream, separator: string): AsyncGenerator<string[]> {
  const quoted = new RegExp(`(?<=^|[${separator}]) *"(?:[^"]|"")*("|$)`, 'g');
  const cell = new RegExp(`(?<=^|[${separator}])(?: {0,9}"(?:[^"]|""){0,1000}")?[^${separator}]*`, 'g');
  let open: Line[] = [];
  for await (const line of stream.lines()) {
    if (open.length === 0 && isComment(line.text)) continue;
    open.push(line);
    const text = open.map((part) => part.text).join(' ');
    const isOpen = text.includes('"') && [...text.matchAll(quoted)].at(-1)?.[1] === '';
    if (isOpen && open.length < MOST_CELL_LINES) continue;
    // Solr and Elasticsearch write "a, b => c".
    const cells = text.replace('=>', separator).match(cell) ?? [];
    if (isOpen || (open.length > 1 && cells.some((name) => /^ *"/.test(name) && !/^ *"(?:[^"]|"")*" *$/.test(name))))
      break;
    open = [];
    yield cells.map((name) => name.replaceAll('"', ''));
  }
  if (!open[0]) return;
  throw new Unreadable(
    stream.name,
    `line ${open[0].number}`,
    'a quotation mark opens a cell that never closes. Remove or close it.',
  );
}

/** One set of synonyms in each row. A row of column names is skipped, with any title above it. */
export async function* listedConcepts(rows: Flow<string[]>): AsyncGenerator<string[]> {
  /** Lines of one cell, which are a title if a header follows. */
  const held: string[][] = [];
  let asides: Set<number> | undefined;
  for await (const row of rows) {
    const cells = row.map((name) => name.replace(/\s+/g, ' ').trim());
    const names = cells.filter((name, at) => name && !asides?.has(at));
    if (asides) {
      yield names;
    } else if (names.length > 1 || held.length >= MOST_TITLE_LINES) {
      const header = asidesOf(cells);
      asides = header ?? new Set();
      if (!header) yield* [...held, names];
    } else if (names.length > 0 && !COLUMN_NAME.test(names[0]!)) {
      held.push(names);
    }
  }
  if (!asides) yield* held;
}

/** The lexicons of Faruqui et al.: a word and then its neighbours, which need not be synonyms of each other. */
export async function* neighbourPairs(stream: Stream): AsyncGenerator<string[]> {
  for await (const { text } of stream.lines()) {
    if (isComment(text)) continue;
    const [word, ...neighbours] = text.trim().split(/\s+/) as [string, ...string[]];
    if (neighbours.length === 0) yield [word];
    for (const neighbour of neighbours) yield [word, neighbour];
  }
}
