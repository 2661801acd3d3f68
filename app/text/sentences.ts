import type { Span } from '../model/paper.ts';
import { DASHES } from './superscripts.ts';

const wordSet = (words: string): Set<string> => new Set(words.split(/\s+/));

/** These lead on to something, so they never end a sentence. */
const LEADING = wordSet(`e.g eg i.e ie cf c.f vs viz approx ca resp incl esp fig figs eq eqs eqn eqns tab tabs sect
  ref refs suppl vol vols pp proc dr mr mrs ms prof st mt w.r.t a.k.a
  ser serov subsp ssp cv pv bv sv aff z.b bzw vgl`);
/** These lead on to a number, and are ordinary words otherwise. */
const BEFORE_NUMBERS = wordSet('no nos sec secs ch chap ex def thm alg app p n cat lot ver figure table ext exp art');
/** These may end a sentence, but more often stand inside one. Initials and dotted acronyms are treated alike. */
const DOUBTFUL = wordSet(`al et inc ltd co corp jr sr ed eds sp spp univ dept jan feb aug sept oct nov dec
  var str gen subg fam syn stat syst sys phys rev lett natl acad sci`);
/** The botanists and zoologists after a species' name, as in "Malus domestica Borkh.". Several are words too. */
const AUTHORITY =
  /\p{Ll}\.? \(?(?:\p{Lu}\p{L}{0,8}\.?\) )?(?:Mill|Linn|Lam|DC|Benth|Hook|Willd|Pers|Thunb|Gaertn|Merr|Heynh|Borkh|Lindl|Nutt|Roxb|Schltdl|Spreng|Sm|Sw|Fr|Fabr|Latr|Walp|Wall|Maxim|Michx|Juss|Jacq|Desf|Boiss|Moq|Miq|Karst|Liebl|Trin|Steud|Sacc|Berk|Burm|Ehrh|Torr|Engelm|Raf|Scop|Vill|Cav|Lamb|Carr|Matt)$/u;
/** A capital after one of these is a label or a symbol, and nobody's initial. */
const LETTERED =
  /(?:[°º˚◦=<>×/+−]|(?<!\b(?:19|20)\d)\d(?! ?[SE]$)|\b(?:vitamin|hepatitis|influenza|type|group|class|phase|stage|grade|protein|kinase|factor|complex|cyclin|cytochrome|immunoglobulin|subunit|site|strain|sample|model|method|system|task|case|plan|option|part|panel|figure|table|appendix|section|matrix|set|vector|graph|size|length|point|axis|war|photosystem)s? |\b\p{L},? (?:and|or) ) ?\p{L}$/iu;
/** A capital after one of these, or after a capitalised word, is most likely an initial. */
const BEFORE_NAMES =
  /(?:^|\b(?:by|and|or|of|to|from|with|for|see|as|that|thanks?|follow|\w+(?:ed|ing|ist|[eo]r))|\p{Lu}\S*|[^\p{Ll} ]) ?\p{Lu}$/u;
/** Words that begin sentences and are no surnames, by their ending or by the verb after them. */
const COMMON_START =
  /^\p{Lu}\p{Ll}{2,}(?:(?:[ts]ions?|ments?|ities|ally|ntly|ated|ized|ating|izing)\b|(?<!s)s (?:were|are|have) )/u;
/** After a doubtful full stop, only these show that a sentence begins. */
const OPENERS = wordSet(`The This That These Those There They Their Then Thus Therefore We Our It Its In If For From
  However Here Hence He She His Her An As At All Also Although After Because Both But By Each Finally Furthermore
  Given Moreover Among Another Consider During Figure First Let Most Next Now Only Other Some Table Note On One Since So Such To Unlike Using When Where While With`);

const RAISED = String.raw`[⁰¹²³⁴-⁹]{1,200}(?: ?[,;${DASHES}] ?[⁰¹²³⁴-⁹]{1,3}){0,30}`;
const LISTED = String.raw`\d[\d,;a-h ${DASHES}]{0,60}`;
const BRACKETED = String.raw`\[ ?${LISTED}\](?: ?[,;${DASHES}]? ?\[${LISTED}\]){0,30}`;
const DATED = String.raw`[([]\p{Lu}[^()[\]]{1,200}(?:19|20)\d\d[a-z]?[)\]]`;
const ANOTHER_SENTENCE = String.raw`(?=\s+["“‘]?[\p{Lu}\d•]|\s+\p{Ll}{1,3}(?:\p{Lu}|\d\d)|[^\S\n]*(?:\n|$))`;
/** A citation after the stop belongs to the sentence before, unless a sentence goes on from it: ". [3] shows that". */
const TRAILING = [
  String.raw`${RAISED}|${BRACKETED}`,
  String.raw`[^\S\n]?(?:${RAISED}|${BRACKETED}|${DATED})\.?${ANOTHER_SENTENCE}`,
  // Plain text has lost the raising of "mouth.2,3".
  String.raw`(?:\(${LISTED}\)|(?<=(?:\p{L}{3}|[)%])\.)\d{1,3}(?:[,${DASHES}]\d{1,3}){0,30})${ANOTHER_SENTENCE}`,
].join('|');
/** Stops, with the quotes, brackets and citations that follow them; or a blank line. */
const BREAK = new RegExp(String.raw`(?<![.!?])[.!?]+["'”’)\]]{0,4}(?:${TRAILING})?(?=\s|$)|\n[^\S\n]*\n`, 'gu');
/** A short bracket that the sentence goes on from, unless it counts items or cites: "Mill. (Brassicaceae) in". */
const ASIDE = /^\((?![\divx]{1,4}\)|\p{L}\))(?![^)]*\d{4})[^()]{1,36}\)(?:[,.;]| \p{Ll})/u;
/** A capital, a digit, a bullet, or a name such as mRNA or p53. */
const SENTENCE_START = /^(?:[•▪◦]|["'“‘`([¿¡]{0,3}[\p{Lu}\p{N}\p{Lo}]|\p{Ll}{1,3}(?:\p{Lu}|\d\d))/u;
/** How far to look on either side of a stop, in characters. */
const REACH = 40;

function endsSentence(before: string, stop: string, after: string): boolean {
  const word = /[\p{L}\p{N}.]*$/u.exec(before.slice(before.lastIndexOf(' ') + 1))![0];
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
  if (stop === '.' && /^\p{Lu}/u.test(word) && ASIDE.test(after)) return false;
  if (/^(?:Fig(?:ure|\.)|Table|FIG(?:URE|\.)|TABLE) ?[A-Z]?[\dIVX]{1,4}$/.test(before)) return false;
  if (lower === 'etc') return /^\p{Lu}/u.test(after);
  if (/^\p{Lu}$/u.test(word) && !/^\p{Lu}\./u.test(after)) {
    const looksCommon = /^\p{Lu}\p{Ll}+(?:s|ing|ed|ly|al) \p{Ll}{3}/u.test(after);
    if (LETTERED.test(before) || (stop === '.' && looksCommon && !BEFORE_NAMES.test(before))) return true;
  }
  const doubtful =
    stop === '.'
      ? DOUBTFUL.has(lower) || AUTHORITY.test(before) || /^(?:\p{Lu}|(?:\p{L}{1,2}\.)+\p{L})$/u.test(word)
      : /^\.[)\]]$/.test(stop) &&
        /\S ?[([](?:[\p{L}.]{1,8} ?){1,2}$/u.test(before) &&
        !/[.!?] [([][^([]*$/.test(before);
  return !doubtful || OPENERS.has(/^\p{L}*/u.exec(after)![0]) || /^A \p{Ll}/u.test(after) || COMMON_START.test(after);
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
  return splitSentences(text).map(({ start, end }) => text.slice(start, end).replace(/\s{2,}|[^\S ]/g, ' '));
}
