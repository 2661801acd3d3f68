import { linesOf, type Line, type Source } from '../streams.ts';

/** In order of preference: a comma may be part of a name, and a tab hardly ever is. */
const SEPARATORS = ['\t', ';', '|', ','];
/** A separator must divide this share of the first lines, so that a stray mark does not count as one. */
const MIN_SHARE = 0.1;
const COLUMN_NAME = /^(?:(?:preferred|head|main) ?)?(?:term|word|name|concept|synonym|alias|variant)(?:e?s)?[ _]?\d*$/i;
const isComment = (text: string): boolean => /^\s*"?(?:#|sep=)/i.test(text);

/** What divides the names on a line; null where only spaces do. */
export function separatorOf(lines: readonly Line[]): string | null {
  const declared = /^"?sep=(.)/i.exec(lines[0]?.text ?? '')?.[1];
  if (declared && SEPARATORS.includes(declared)) return declared;
  const rows = lines.filter(({ text }) => !isComment(text)).map(({ text }) => text.replace(/"[^"]*"|\d,\d/g, ''));
  const shares = SEPARATORS.map((separator) => rows.filter((row) => row.includes(separator)).length / rows.length);
  const best = Math.max(...shares);
  return best >= MIN_SHARE ? SEPARATORS[shares.findIndex((share) => share >= best / 2)]! : null;
}

/** One set of synonyms on each line. A row of column names is skipped. */
export function* listedConcepts(source: Source, separator: string): Generator<string[]> {
  const cell = new RegExp(` {0,9}"(?:[^"]|""){0,1000}"|[^${separator}]+`, 'g');
  let begun = false;
  for (const { text } of linesOf(source)) {
    if (isComment(text)) continue;
    // Solr and Elasticsearch write "a, b => c".
    const cells = (text.replace('=>', separator).match(cell) ?? []).map((name) => name.replaceAll('"', '').trim());
    const names = cells.filter(Boolean);
    if (begun || !names.every((name) => COLUMN_NAME.test(name))) yield names;
    begun ||= names.length > 1;
  }
}

/** The lexicons of Faruqui et al.: a word and then its neighbours, which need not be synonyms of each other. */
export function* neighbourPairs(source: Source): Generator<string[]> {
  for (const { text } of linesOf(source)) {
    if (isComment(text)) continue;
    const [word, ...neighbours] = text.trim().split(/\s+/) as [string, ...string[]];
    if (neighbours.length === 0) yield [word];
    for (const neighbour of neighbours) yield [word, neighbour];
  }
}
