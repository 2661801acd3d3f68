import { DASHES, lowered } from '../../text/superscripts.ts';

const RANGE = new RegExp(String.raw`(\d{1,4})[a-z]?(?:[\])]? ?(?:[${DASHES}]{1,2}|to) ?[[(]?(\d{1,4}))?`, 'gu');

/** The numbers in "[2, 4–6]". */
export function citedNumbers(marker: string): number[] {
  return [...lowered(marker).matchAll(RANGE)].flatMap(([, from = '', written = from]) => {
    // Some journals shorten "123–127" to "123–7".
    const to = from.slice(0, Math.max(from.length - written.length, 0)) + written;
    return Array.from({ length: Math.max(Number(to) - Number(from), 0) + 1 }, (_, step) => Number(from) + step);
  });
}
