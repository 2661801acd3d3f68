/** How often a paper uses each lower-case word and each hyphenated pair, not counting what a line end broke. */
export type Vocabulary = ReadonlyMap<string, number>;

/** Accents that TeX sets beside their letter, and the combining marks that they stand for. */
const ACCENTS: Record<string, string> = {
  '¨': '\u0308',
  '´': '\u0301',
  '`': '\u0300',
  ˆ: '\u0302',
  '˜': '\u0303',
  ˇ: '\u030c',
  '˘': '\u0306',
  '˚': '\u030a',
  '˝': '\u030b',
  '¸': '\u0327',
};

function accented(written: string, accent: string, letter: string): string {
  const composed = (letter.replace('ı', 'i') + ACCENTS[accent]!).normalize('NFC');
  return composed.length === 1 ? composed : written;
}

/** Opens ligatures, puts detached accents on their letters, and drops control characters other than tabs. */
export function mendLetters(line: string): string {
  if (!/[^\t -_a-~]/.test(line)) return line;
  return line
    .replace(/[ﬀ-ﬆ]/g, (ligature) => ligature.normalize('NFKC'))
    .replace(/([cCsS]) ?(¸)/g, (written, letter: string, accent: string) => accented(written, accent, letter))
    .replace(/([¨´ˆ˜ˇ˘˚˝¸]) ?(\p{L})/gu, accented)
    .replace(/(?<=\p{L})(`)([aeiouı])/gu, accented)
    .replace(/\u00ad$/, '-')
    .replace(/[^\P{Cc}\t]|[\u00ad\u200b\ufeff\ufffe\uffff]/gu, '')
    .toWellFormed()
    .normalize('NFC');
}

const HYPHEN_AT_END = /\p{L}[-‐]$/u;

export function vocabularyOf(lines: readonly string[]): Vocabulary {
  const counts = new Map<string, number>();
  const count = (word: string): void => void counts.set(word, (counts.get(word) ?? 0) + 1);
  let broken = false;
  for (const line of lines) {
    const words: string[] = line.toLowerCase().match(/\p{L}+(?:-\p{L}+)*/gu) ?? [];
    if (broken) words.shift();
    broken = HYPHEN_AT_END.test(line.slice(-2));
    if (broken) words.pop();
    for (const word of words) {
      if (!word.includes('-')) count(word);
      else
        word.split('-').forEach((part, index, parts) => {
          count(part);
          if (index > 0) count(`${parts[index - 1]}-${part}`);
        });
    }
  }
  return counts;
}

/** Typesetters leave no single letter before a break, and these never join the next word. */
const OPEN_PREFIX = /^(?:\p{L}|self|well|cross|half|tert|ortho|quasi|alpha|gamma|cis)$/iu;
const CLOSED_PREFIX =
  /^(?:over|under|inter|trans|counter|back|down|through|with|there|where|more|further|super|micro|multi)$/i;
const SECOND_HALF =
  /^(?:based|dependent|specific|induced|related|mediated|driven|aware|free|level|scale|oriented|derived|binding|term|known|dimensional|resolution|density|quality)$/;
const PARTICIPLE = /^(?![aeiouy][sztfn](?:ed|ing)$|[ae]nc|ment|tion|ifi|ify)\p{Ll}{4,}(?:ed|ing)$/u;

/** Whether a hyphen at the end of a line belongs to the word. The paper's own spelling elsewhere decides. */
function keepsHyphen(left: string, right: string, vocabulary: Vocabulary): boolean {
  const uses = (word: string): number => vocabulary.get(word.toLowerCase()) ?? 0;
  const [joined, compound] = [uses(left + right), uses(`${left}-${right}`)];
  if (joined + compound > 0) return compound > joined;
  if (/^\p{Lu}/u.test(right) !== /\p{Lu}$/u.test(left) || right === '') return true;
  if (OPEN_PREFIX.test(left) || right.length === 1 || (left.length > 2 && SECOND_HALF.test(right))) return true;
  if (/^(?:anti|semi|multi)-i|^(?:co-o|pre-e|re-e|de-e|intra-a|ultra-a)/i.test(`${left}-${right}`)) return true;
  if (left.length < 4 || uses(left) === 0 || CLOSED_PREFIX.test(left)) return false;
  return (right.length > 3 && uses(right) > 0) || (left.length > 5 && PARTICIPLE.test(right));
}

/** Runs the lines of a paragraph together, mending the words that their ends broke. */
export function joinLines(lines: readonly string[], vocabulary: Vocabulary): string {
  return lines
    .map((line, index) => {
      const next = lines[index + 1];
      const end = line.slice(-40);
      if (next === undefined || /\S[–—/]$|\d-$/.test(end)) return line;
      if (!HYPHEN_AT_END.test(end) || /^(?:and|or) \p{L}+-/u.test(next)) return `${line} `;
      const [left, right] = [/(\p{L}*).$/u.exec(end)![1]!, /^\p{L}*/u.exec(next)![0]];
      return keepsHyphen(left, right, vocabulary) ? line : line.slice(0, -1);
    })
    .join('')
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .trim();
}

/** Lower-case letters and digits without accents: what stays the same however a text was converted. */
export function folded(text: string): string {
  if (/^[ -~]*$/.test(text)) return text.toLowerCase().replace(/[^a-z\d]+/g, '');
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]|\p{Lm}/gu, '');
}
