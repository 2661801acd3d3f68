import { Unreadable } from '../unreadable.ts';
import type { PdfPage } from './runs.ts';

/** A page of a paper has some 3,000 characters. One with fewer than 200 has a page number or a stamp at most. */
const ENOUGH_TEXT = /^(?:\s*\S){200}/;
/** A page that a figure fills has little to read, and has lost nothing. */
const CAPTIONED = /\b(?:Figure|Fig\.|Table) +\d+[:.] +\p{L}/u;
const COMMON_WORDS = new Set('the of and to in a is that for we with as on are by this be from an which'.split(' '));
/** These words are 14% or more of readable English, and about 1% of what a garbled font gives. */
const MIN_COMMON_SHARE = 0.04;
/** Below this many tokens, their share says nothing. */
const MIN_TOKENS = 100;
const OCR_CURE = 'Run it through OCR (OCRmyPDF, for one), or get another copy.';

type PageState = 'readable' | 'blank' | 'garbled';

/** In other languages, words are still mostly letters, with vowels and without capitals inside. */
const looksLikeWord = (token: string): boolean =>
  (/^\p{L}\p{Ll}{2,}[.,]?$/u.test(token) && /[aeiouy\u0370-\u052f]/.test(token)) || /^\p{Lo}{2}/u.test(token);

function stateOf({ runs }: PdfPage): PageState {
  const text = runs.map((run) => run.text).join(' ');
  if (!ENOUGH_TEXT.test(text)) return CAPTIONED.test(text) ? 'readable' : 'blank';
  const tokens = text.trim().split(/\s+/);
  const share = (test: (token: string) => boolean): number => tokens.filter(test).length / tokens.length;
  const readable =
    tokens.length < MIN_TOKENS ||
    share((token) => token.length > 1 && COMMON_WORDS.has(token)) >= MIN_COMMON_SHARE ||
    share(looksLikeWord) >= 0.25;
  return readable ? 'readable' : 'garbled';
}

/** The signature may follow a little rubbish, but not more than a kilobyte. */
export function isPdf(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, 1024)).includes('%PDF-');
}

/** Refuses a PDF whose text cannot be used. Where only some pages are lost, it says which; otherwise null. */
export function checkUsable(file: string, pages: readonly PdfPage[]): string | null {
  const states = pages.map(stateOf);
  const count = (state: PageState): number => states.filter((other) => other === state).length;
  if (count('garbled') > 2 * count('readable')) {
    throw new Unreadable(
      file,
      '',
      `its fonts are garbled: the pages look right, but their text is nonsense. ${OCR_CURE}`,
    );
  }
  const isShortNote = pages.length === 1 && /\p{Ll} +\p{Ll}+\./u.test(pages[0]!.runs.map(({ text }) => text).join(' '));
  if (count('readable') === 0 && !isShortNote) {
    throw new Unreadable(file, '', `it has no text: its pages are scans or drawn letters. ${OCR_CURE}`);
  }
  const lost = states.flatMap((state, index) => (state === 'readable' ? [] : index + 1));
  // A few pages of pictures or tables are normal.
  if (lost.length < Math.max(2, 0.4 * pages.length)) return null;
  return `${lost.length} of its ${pages.length} pages have no text that can be read (${lost.slice(0, 12).join(', ')}${lost.length > 12 ? ', …' : ''}), so citations there are missed. ${OCR_CURE}`;
}
