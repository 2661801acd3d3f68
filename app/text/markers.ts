import type { Span } from '../model/paper.ts';

/** A citation marker in running text, such as "Brown et al. (1993)" or "[3]". */
export interface Marker extends Span {
  /** The first author's surname in lower case; empty for "[3]" or a bare year. */
  author: string;
  /** Four digits, or empty. */
  year: string;
}

// Every repetition is bounded, so that no text makes the search slower than linear.
const NAME = String.raw`(?:(?:[Vv][ao]n|[Dd]e[nrl]?|[Dd][aiu]|[Ll][ae]) ){0,2}\p{Lu}[\p{L}\p{M}'’\u00ad-]{1,30}`;
const ET_AL = String.raw`,? ?\b[ec]t\.? ?a\.?l\b\.?`;
const OTHERS = String.raw`(?:${ET_AL}|(?:, ${NAME}){0,4},? (?:and|&|&amp;) ${NAME})`;
const YEAR = String.raw`(?:19|20)\d\d[a-z]?\b`;
const YEARS = String.raw`${YEAR}(?:[,;] ?${YEAR}){0,5}`;
const DATED = String.raw`(?:['’]s)?[ ,.]{0,3}(?:[(\[{] ?${YEARS}(?: ?[)\]}])?|${YEARS})`;
const MARKER = new RegExp(
  [
    String.raw`(?<![\p{L}-])(${NAME})(?:${OTHERS}?${DATED}|${ET_AL})`,
    String.raw`\[(${NAME})${OTHERS}?,? ?\d\d[a-z]?\]`,
    String.raw`\[ ?\d{1,3}(?: ?[,;–-] ?\d{1,3}){0,20} ?\]`,
    String.raw`\( ?${YEARS} ?\)`,
  ].join('|'),
  'gu',
);
/** Nearly every sentence of a paper fails this cheap test, which spares it the search above. */
const MAY_CITE = /(?:19|20)\d\d|\[|t\.? ?a\.?l\b/;
/** Capitalised words that stand before a year without being anyone's name. */
const NOT_A_NAME = /^(?:In|Since|From|Until|By|The|Of|January|February|July|September|October|November|December)$/;

/** The markers of a text, in order. */
export function findMarkers(text: string): Marker[] {
  if (!MAY_CITE.test(text)) return [];
  const markers: Marker[] = [];
  // `matchAll` would copy the long pattern for every text.
  MARKER.lastIndex = 0;
  for (let match = MARKER.exec(text); match; match = MARKER.exec(text)) {
    const name = match[1] ?? match[2] ?? '';
    if (NOT_A_NAME.test(name)) continue;
    const author = name
      .slice(name.lastIndexOf(' ') + 1)
      .replace(/['’]s$|\u00ad/g, '')
      .toLowerCase();
    markers.push({
      start: match.index,
      end: MARKER.lastIndex,
      author,
      year: /(?:19|20)\d\d/.exec(match[0])?.[0] ?? '',
    });
  }
  return markers;
}

/** The text with spaces in place of its markers, so that offsets into it still hold. */
export function withoutMarkers(text: string, markers: readonly Span[] = findMarkers(text)): string {
  let kept = '';
  for (const { start, end } of markers) kept += text.slice(kept.length, start) + ' '.repeat(end - start);
  return kept + text.slice(kept.length);
}
