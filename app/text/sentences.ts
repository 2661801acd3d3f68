import type { Span } from '../model/paper.ts';

const wordSet = (words: string): Set<string> => new Set(words.split(/\s+/));

/** These lead on to something, so they never end a sentence. */
const LEADING = wordSet(`e.g eg i.e ie cf c.f vs viz approx ca resp incl esp fig figs eq eqs eqn eqns tab tabs sect
  ref refs suppl vol vols pp proc dr mr mrs ms prof st mt w.r.t a.k.a`);
/** These lead on to a number, and are ordinary words otherwise. */
const BEFORE_NUMBERS = wordSet('no nos sec secs ch chap ex def thm alg app p n cat lot ver figure table');
/** These may end a sentence, but more often stand inside one. Initials and dotted acronyms are treated alike. */
const DOUBTFUL = wordSet('al et inc ltd co corp jr sr ed eds sp spp univ dept jan feb aug sept oct nov dec');
/** After a doubtful full stop, only these show that a sentence begins. */
const OPENERS = wordSet(`The This That These Those There They Their Then Thus Therefore We Our It Its In If For From
  However Here Hence He She His Her An As At All Also Although After Because Both But By Each Finally Furthermore
  Given Moreover Among Another Consider During Figure First Let Most Next Now Only Other Some Table Note On One Since So Such To Unlike Using When Where While With`);

/** Stops, with the quotes, brackets and note marks that follow them; or a blank line. */
const BREAK =
  /(?<![.!?])[.!?]+["'”’)\]]{0,4}(?:[⁰¹²³⁴-⁹][⁰¹²³⁴-⁹,–]{0,20}|\[\d[\d,–\- ]{0,30}\])?(?=\s)|\n[^\S\n]*\n/gu;
/** A capital, a digit, a bullet, or a name such as mRNA or p53. */
const SENTENCE_START = /^(?:[•▪◦]|["'“‘`([¿¡]{0,3}[\p{Lu}\p{N}\p{Lo}]|\p{Ll}{1,3}(?:\p{Lu}|\d\d))/u;
/** How far to look on either side of a stop, in characters. */
const REACH = 40;

function endsSentence(before: string, stop: string, after: string): boolean {
  const word = /[\p{L}\p{N}.]*$/u.exec(before)![0];
  const lower = word.toLowerCase();
  // A sentence may begin with a variable, a tool's name or a misread capital. Abbreviations are short or listed.
  if (!SENTENCE_START.test(after))
    return stop === '.' && /^\p{Ll}{6,}$/u.test(word) && !LEADING.has(word) && /^['"`‘“]?\p{L}/u.test(after);
  if (!stop.startsWith('.')) return true;
  if (/^\d{4}[a-z]?[\])]/.test(after)) return false;
  // "MS" and "CA" are acronyms, and "ms" after a number is a unit.
  if (LEADING.has(lower) && !/^[A-Z]{2}$/.test(word) && !/\d ms$/.test(before)) return false;
  if (BEFORE_NUMBERS.has(lower) && /^\(?\d/.test(after)) return false;
  if (/^(?:\d{1,2}(?:\.\d{1,2})*|[a-z]|[ivx]+)$/.test(before)) return false;
  if (lower === 'etc') return /^\p{Lu}/u.test(after);
  const doubtful = DOUBTFUL.has(lower) || /^(?:\p{Lu}|(?:\p{L}{1,2}\.)+\p{L})$/u.test(word);
  if (!doubtful || stop !== '.') return true;
  return OPENERS.has(/^\p{L}*/u.exec(after)![0]) || /^A \p{Ll}/u.test(after);
}

/**
 * The sentences of scholarly English, as spans without the white space around them. A blank line always ends one.
 * The rules are our own because `Intl.Segmenter` changes with the runtime, and a paper's id depends on its sentences.
 */
export function splitSentences(text: string): Span[] {
  const spans: Span[] = [];
  let start = 0;
  const close = (end: number): void => {
    const piece = text.slice(start, end);
    const length = piece.trim().length;
    const from = end - piece.trimStart().length;
    if (length > 0) spans.push({ start: from, end: from + length });
    start = end;
  };
  for (const { 0: stop, index } of text.matchAll(BREAK)) {
    const end = index + stop.length;
    const before = text.slice(Math.max(start, index - REACH), index).trimStart();
    if (stop.startsWith('\n') || endsSentence(before, stop, text.slice(end, end + REACH).trimStart())) close(end);
  }
  close(text.length);
  return spans;
}

/** The sentences themselves, each on one line. */
export function sentenceTexts(text: string): string[] {
  return splitSentences(text).map(({ start, end }) => text.slice(start, end).replace(/\s+/g, ' '));
}
