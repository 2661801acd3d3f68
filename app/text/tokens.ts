import type { Span } from '../model/paper.ts';
import { STOP_WORDS } from './stop-words.ts';

/** A lower-case word or number, and where it stands in the text. */
export interface Token extends Span {
  word: string;
}

/** Where a line once ended: a soft hyphen, perhaps misread as Latin-1, or "hyphen, space" but not "pre- and post". */
const BREAK = String.raw`Â?\u00ad ?|- (?!and\b|or\b|to\b)`;
const TOKEN = new RegExp(String.raw`\p{L}(?:(?:${BREAK})\p{Ll}|[\p{L}\p{M}\p{N}]){0,200}|\d+(?:\.\d+)?`, 'gu');
const BREAKS = new RegExp(BREAK, 'g');
const NOT_PLAIN = /[^\w.]/;

function spelling(written: string): string {
  return (NOT_PLAIN.test(written) ? written.replace(BREAKS, '').normalize('NFKC') : written).toLowerCase();
}

/** Every word and number, stop words included. Words broken across lines are joined, and ligatures are opened. */
export function allTokens(text: string): Token[] {
  const found: Token[] = [];
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    found.push({ word: spelling(match[0]), start: match.index, end: TOKEN.lastIndex });
  }
  return found;
}

function isContentWord(word: string): boolean {
  return word.length > 1 && !STOP_WORDS.has(word);
}

/** The tokens that methods match on: no stop words, and none of one character. */
export function tokens(text: string): Token[] {
  return allTokens(text).filter(({ word }) => isContentWord(word));
}

/** Every word and number as it is written. Finding them without their places is much quicker. */
export function writtenTokens(text: string): string[] {
  return text.match(TOKEN) ?? [];
}

/** How `tokens` would spell one of `writtenTokens`, or null if it would leave that out. */
export function contentWord(written: string): string | null {
  const word = spelling(written);
  return isContentWord(word) ? word : null;
}

/** The words of `tokens`, unstemmed. */
export function words(text: string): string[] {
  return writtenTokens(text).map(spelling).filter(isContentWord);
}
