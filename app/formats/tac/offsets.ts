import { lettersAndDigits } from '../../model/citance.ts';
import type { Span } from '../../model/paper.ts';

/** How many units a character takes in one way of counting. */
interface Counting {
  name: string;
  width: (character: string) => number;
  /** What a byte-order mark adds, if it was counted. */
  mark: number;
}

/** The published description comes first. Participants' programs counted in the other ways. */
const COUNTINGS: Counting[] = [
  { name: 'characters', width: () => 1, mark: 1 },
  { name: 'characters without carriage returns', width: (character) => Number(character !== '\r'), mark: 1 },
  { name: 'UTF-16 units', width: (character) => character.length, mark: 1 },
  { name: 'bytes', width: (character) => utf8Length(character.codePointAt(0)!), mark: 3 },
];

const utf8Length = (code: number): number => (code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4);

/** How often a quotation is looked for again, in search of the place nearest to its offset. */
const MAX_OCCURRENCES = 1000;

const JOINER = '...';
const unspaced = (text: string): string => text.replace(/\s+/g, '');

export function rangesIn(cell: string): Span[] {
  const pairs = cell.matchAll(/(?<!\d)(\d+) ?[-–] ?(\d+)/g);
  return Array.from(pairs, ([, start, end]) => ({ start: Number(start), end: Number(end) }));
}

export interface Anchoring {
  spans: Span[];
  /** The offsets as described; those of another counting, by its name; the quotation alone; or unchecked offsets. */
  by: 'offsets' | { counting: string } | 'quotation' | 'offsets alone';
}

export interface OffsetIndex {
  text: string;
  /** Null if neither the ranges nor the quotation are in the text. */
  anchor(ranges: readonly Span[], quote: string): Anchoring | null;
  /** As TAC writes it: code points from zero, the end excluded. */
  range(span: Span): string;
}

/** Converts between a document's UTF-16 offsets, which we store, and the offsets that TAC's files hold. */
export function offsetIndex(text: string): OffsetIndex {
  const tables = new Map<Counting, Uint32Array>();
  /** For each count, the UTF-16 offset that it reaches. */
  const tableOf = (counting: Counting): Uint32Array => {
    if (tables.has(counting)) return tables.get(counting)!;
    let total = 0;
    for (const character of text) total += counting.width(character);
    const table = new Uint32Array(total + 1).fill(text.length);
    let [count, offset] = [0, 0];
    for (const character of text) {
      for (let left = counting.width(character); left > 0; left--) table[count++] = offset;
      offset += character.length;
    }
    tables.set(counting, table);
    return table;
  };
  const converted = (ranges: readonly Span[], counting: Counting, shift: number): Span[] | null => {
    const table = tableOf(counting);
    const spans = ranges.map(({ start, end }) => ({
      start: table[Math.max(start - shift, 0)] ?? Infinity,
      end: table[end - shift] ?? -1,
    }));
    return spans.length > 0 && spans.every(({ start, end }) => start < end) ? spans : null;
  };

  let compact: { text: string; offsets: Uint32Array } | undefined;
  const find = (quote: string, near: number): Span | null => {
    compact ??= withoutBlanks(text);
    const { offsets } = compact;
    const wanted = unspaced(quote);
    let best = -1;
    let at = wanted ? compact.text.indexOf(wanted) : -1;
    for (let tries = 0; at >= 0 && tries < MAX_OCCURRENCES; tries++, at = compact.text.indexOf(wanted, at + 1)) {
      if (best >= 0 && Math.abs(offsets[at]! - near) >= Math.abs(offsets[best]! - near)) break;
      best = at;
    }
    return best < 0 ? null : { start: offsets[best]!, end: offsets[best + wanted.length - 1]! + 1 };
  };

  const anchor = (ranges: readonly Span[], quote: string): Anchoring | null => {
    const described = converted(ranges, COUNTINGS[0]!, 0);
    if (!quote) return described && { spans: described, by: 'offsets' };
    for (const simplified of [unspaced, lettersAndDigits]) {
      const wanted = simplified(quote.replaceAll('…', JOINER));
      for (const counting of COUNTINGS) {
        for (const shift of [0, counting.mark]) {
          const spans = converted(ranges, counting, shift);
          // Ranges far longer than the quotation cannot match it, and need not be cut out.
          if (!spans || spans.reduce((sum, { start, end }) => sum + end - start, 0) > 100 + 10 * quote.length) continue;
          const found = spans.map(({ start, end }) => text.slice(start, end)).join(JOINER);
          if (simplified(found.replaceAll('…', JOINER)) !== wanted) continue;
          const name = counting.name + (shift > 0 ? ', with a byte-order mark' : '');
          return { spans, by: name === COUNTINGS[0]!.name ? 'offsets' : { counting: name } };
        }
      }
    }
    const pieces = ranges.length === 1 ? [quote] : quote.split(/(?<!\.)\.\.\.(?!\.)|…/, 20);
    const spans = pieces.flatMap((piece, index) => find(piece, ranges[index]?.start ?? 0) ?? []);
    if (spans.length === pieces.length) return { spans, by: 'quotation' };
    return described && { spans: described, by: 'offsets alone' };
  };

  const range = ({ start, end }: Span): string => {
    const table = tableOf(COUNTINGS[0]!);
    const counted = (offset: number): number => {
      let count = Math.min(offset, table.length - 1);
      while (table[count]! > offset) count -= Math.ceil((table[count]! - offset) / 2);
      while (table[count + 1]! <= offset) count++;
      return count;
    };
    return `${counted(start)}-${counted(end)}`;
  };
  return { text, anchor, range };
}

function withoutBlanks(text: string): { text: string; offsets: Uint32Array } {
  const offsets = new Uint32Array(text.length);
  let size = 0;
  for (const { 0: word, index } of text.matchAll(/\S+/g)) {
    for (let unit = 0; unit < word.length; unit++) offsets[size++] = index + unit;
  }
  return { text: unspaced(text), offsets };
}
