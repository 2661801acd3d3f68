import type { Span } from '../model/paper.ts';
import { stem } from './stem.ts';

const LIGATURE = 'ff[il]?|f[il]';
/** What a font's ligature becomes when it is read by the wrong table, as in "eÆcient" and "di?erent". */
const STRAY = String.raw`[^\s -~]{1,3}|[?#]`;
/** Fewer letters than this, left over from a word, are often another word. */
const LEAST_LEFT = 4;

/** Where the text has the word with a broken ligature or, if the word itself has one, without. */
export function brokenSpellings(text: string, word: string): Span[] {
  if (!/^\p{L}+$/u.test(word) || !/[a-z]{2}/.test(word)) return [];
  const gaps = new RegExp(`${LIGATURE}|[^a-z]+`);
  const [root, whole] = [stem(word).split(gaps), word.split(gaps)];
  if (whole.length === 1) return [];
  const left = whole.join('').length;
  // An accent is no ligature, so a word that has one matches only whole ones.
  const gap = /^[a-z]+$/.test(word) ? `(?:${STRAY})` : `(?:${LIGATURE})`;
  const forms = [
    ...(root.length > 1 && root.join('').length >= LEAST_LEFT - 1 ? [`${root.join(gap)}\\p{L}*`] : []),
    ...(left >= 2 ? [whole.join(gap)] : []),
    // Some readers drop it, or leave a space.
    ...(left >= LEAST_LEFT && /^[a-z]+$/.test(word) && whole[0] ? [`${whole.join(' ?')}(?:s|ly)?`] : []),
  ];
  if (forms.length === 0) return [];
  const pattern = new RegExp(`(?<!\\p{L})(?:${forms.join('|')})(?!\\p{L})`, 'giu');
  return Array.from(text.matchAll(pattern), ({ index, 0: found }) => ({ start: index, end: index + found.length }));
}
