import { mendLetters, vocabularyOf, type Vocabulary } from '../../text/mend.ts';
import { STOP_WORDS } from '../../text/stop-words.ts';
import { withDropCapsJoined } from './drop-caps.ts';
import { withoutLineNumbers } from './line-numbers.ts';
import { linesOf, type Line } from './lines.ts';
import type { PdfPage } from './runs.ts';
import { withSigns } from './symbols.ts';
import { ligatureGuesser } from './unknown-glyphs.ts';

/** OCR reads a widely set word as "s t r u c t u r e". */
const SPACED_WORD = /(?<!\S)(?:\p{L} ){4,}\p{L}(?!\p{L})/gu;
/** In a paper that is known to be a scan, shorter runs are words too, not variables. */
const SPACED_IN_SCAN = /(?<!\S)(?:[\p{L}'-] ){2,}[\p{L}.,-](?!\p{L})|^\p{L} \p{Ll}$/gu;
const MIN_SPACED_WORDS = 8;

/** A scan's rare word is taken apart only into words that the paper uses this often. */
const MIN_USES = 3;
const SHORT_WORDS = new Set('a an and are as by for in is of on the to we'.split(' '));

/** TeX's fonts keep ligatures and the umlaut at control codes, which reach us as they are. */
const TEX_CODES: Record<string, string> = {
  '\x0e': 'ffi',
  '\x0f': 'ffl',
  '\x1b': 'ff',
  '\x1c': 'fi',
  '\x1d': 'fl',
  '\x1e': 'ffi',
  '\x1f': 'ffl',
  '\x7f': '¨',
  Æ: 'ffi',
};

/** Other ligatures are at the codes of white space, and leave only a gap. These are the usual words with such gaps. */
const LOST_LIGATURES = Object.entries({
  fi: [
    String.raw`\b(?:(?:re|pre|un|in)?de|re|con|in) (?=n(?:e[ds]?|ing|it\w+|ements?)\b)`,
    String.raw`(?:speci|classi|signi|identi|modi|uni|veri|simpli|quanti|justi|scienti|quali|clari|satis) (?=c|e[drs])`,
    String.raw`\b(?:con (?=den|gur|rm)|arti (?=cial)|bene (?=ts?\b|cial)|pre (?=x(?:es)?\b)|pro (?=les?\b))`,
    String.raw`(?<![^\s("])(?=(?:rst|nal|nally|nds?|nding|gures?|elds?|nite|nish\w*|lter\w*|xed|ve|lled)\b)`,
  ],
  ff: [String.raw`\b(?:di (?=er|us)|e (?=ect|ort)|a (?=ect|ord)|(?:su|bu|o) (?=er(?:s|ed|ing)?\b))`],
  fl: [String.raw`\b(?:brie (?=y\b)|(?:re|in) (?=ect|uen)|con (?=ict))`, String.raw`(?<!\S)(?=exib|uen[tc])`],
}).map(([ligature, gaps]) => ({ ligature, gap: new RegExp(gaps.join('|'), 'gi') }));

/** English has "fi" about twice in a thousand characters. */
function lostItsLigatures(lines: readonly Line[]): boolean {
  const text = lines.map((line) => line.text).join(' ');
  return text.length > 3000 && text.split(/fi|ﬁ/).length < text.length / 5000;
}

function withLigatures(line: Line, before: Line | undefined): Line {
  let text = line.text.replace(/(?<=\p{L})Æ(?=\p{Ll})|\p{Cc}(?=\p{Ll})/gu, (code) => TEX_CODES[code] ?? code);
  // The "nal" that follows "origi-" has lost nothing.
  const from = before?.text.endsWith('-') ? 1 : 0;
  for (const { ligature, gap } of LOST_LIGATURES) {
    text = text.replace(gap, (start, at: number) => (at + start.length < from ? start : start.trimEnd() + ligature));
  }
  return { ...line, text };
}

/** "approachfor" as "approach for", or null if the paper's own words do not make it up. */
function takenApart(word: string, vocabulary: Vocabulary, parts = 3): string | null {
  const isWord = (part: string): boolean =>
    (part.length > 3 || SHORT_WORDS.has(part.toLowerCase())) && (vocabulary.get(part.toLowerCase()) ?? 0) >= MIN_USES;
  if (isWord(word)) return word;
  // A short first word would too often be a prefix, as in "inaccurate".
  for (let cut = word.length - 2; parts > 1 && cut >= (parts === 3 ? 3 : 1); cut--) {
    const rest = isWord(word.slice(0, cut)) && takenApart(word.slice(cut), vocabulary, parts - 1);
    if (rest) return `${word.slice(0, cut)} ${rest}`;
  }
  return null;
}

const rewritten = <Piece extends { text: string }>(pieces: Piece[], rewrite: (text: string) => string): Piece[] =>
  pieces.map((piece) => {
    const text = rewrite(piece.text);
    return text === piece.text ? piece : { ...piece, text };
  });

/** The lines of a PDF, cured of what OCR and old fonts do to words. Each cure is used only where its damage shows. */
export function mendedLines(printed: readonly PdfPage[]): Line[] {
  const pages = withSigns(withoutLineNumbers(printed)).map(withDropCapsJoined);
  const spacedWords = pages.flatMap(({ runs }) => runs.flatMap(({ text }) => text.match(SPACED_WORD) ?? []));
  const isScan = spacedWords.length >= MIN_SPACED_WORDS;
  const closeUp = (text: string): string =>
    text.replace(isScan ? SPACED_IN_SCAN : SPACED_WORD, (word) => word.replaceAll(' ', ''));
  let lines = linesOf(
    spacedWords.length > 0 ? pages.map((page) => ({ ...page, runs: rewritten(page.runs, closeUp) })) : pages,
  );
  lines = rewritten(lines, ligatureGuesser(lines.map(({ text }) => text)));
  if (lostItsLigatures(lines)) lines = lines.map((line, index, all) => withLigatures(line, all[index - 1]));
  lines = rewritten(lines, (text) => mendLetters(text).trim()).filter(({ text }) => text !== '');
  if (!isScan) return lines;
  const vocabulary = vocabularyOf(lines.map(({ text }) => text));
  const unglued = (word: string): string =>
    STOP_WORDS.has(word.toLowerCase()) ? word : (takenApart(word, vocabulary) ?? word);
  return rewritten(lines, (text) => text.replace(/\b[A-Za-z]{7,40}\b/g, unglued));
}
