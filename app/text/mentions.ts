import type { DoubtfulPlace } from '../model/doubtful-place.ts';
import { contentId } from '../model/identity.ts';

export interface MentionReplacer {
  /** For what people typed. A line that is taken from `quoted` is the paper's own, and stays. */
  text: (typed: string, quoted?: string) => string;
  /** The doubtful places in all texts so far, by id. */
  doubtful: ReadonlyMap<string, DoubtfulPlace>;
}

/** Shorter names and parts of names, such as "A" or "de", are ordinary words too. */
const FEWEST_LETTERS = { name: 2, part: 3 };
const CONTEXT_CHARACTERS = 40;

/** Scripts that put no space between words, or join particles to a name. */
const UNSPACED =
  '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}';
const IS_UNSPACED = new RegExp(`^[${UNSPACED}\\s]+$`, 'u');
const WORD_CHARACTER = `(?![${UNSPACED}])[\\p{L}\\p{N}]`;
/** After a word that starts a sentence, these show that it is a verb: "Mark the sentence", "Will it do?". */
const FOLLOWS_A_VERB = /^\s+(?:the|an?|all|any|each|every|only|both|it|we|you|they|this|that|these|those|them|be)\b/i;

function patternOf(words: string): string {
  const escaped = words.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
  if (IS_UNSPACED.test(words)) return `(${escaped.replaceAll(' ', '\\s*')})`;
  return `(?<!${WORD_CHARACTER})(${escaped.replaceAll(' ', '\\s+')})(?!${WORD_CHARACTER})`;
}

function formsOf(spelling: string): string[] {
  const isLong = (part: string): boolean => part.length >= (IS_UNSPACED.test(part) ? 2 : FEWEST_LETTERS.part);
  const parts = (spelling.match(/[\p{L}\p{M}]+/gu) ?? []).filter(isLong);
  const own = parts.filter((part) => !/^(?:annotator|model|labelled)$/i.test(part));
  return spelling.length >= FEWEST_LETTERS.name ? [spelling, ...own] : own;
}

const wordsIn = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/**
 * Replaces people's names in text. A name that is made of ordinary words is replaced where it is written as a name,
 * and each such place is noted. `flipped` holds the ids of places at which a person decided otherwise.
 */
export function mentionReplacer(
  spellings: readonly string[],
  pseudonymOf: (spelling: string) => string,
  ordinaryAmong: (words: string[]) => ReadonlySet<string>,
  flipped: ReadonlySet<string>,
): MentionReplacer {
  const forms = spellings.flatMap((spelling) => formsOf(spelling).map((words) => ({ words, spelling })));
  forms.sort((a, b) => b.words.length - a.words.length);
  const doubtful = new Map<string, DoubtfulPlace>();
  if (forms.length === 0) return { text: (typed) => typed, doubtful };
  const ordinary = ordinaryAmong([...new Set(spellings.flatMap(wordsIn))]);
  const anyForm = new RegExp(forms.map(({ words }) => patternOf(words)).join('|'), 'giu');

  function isName(word: string, line: string, at: number): boolean {
    const words = wordsIn(word);
    const isCapital = word !== word.toLowerCase();
    if (!words.every((one) => ordinary.has(one)) || (words.length > 1 && /\s\p{Lu}/u.test(word))) return true;
    const before = line.slice(Math.max(0, at - CONTEXT_CHARACTERS), at);
    const after = line.slice(at + word.length, at + word.length + CONTEXT_CHARACTERS);
    const id = contentId([before, word, after]).slice(0, 8);
    const isVerb = /(?:^|[.!?:]\s)\W*$/.test(before) && FOLLOWS_A_VERB.test(after);
    const replaced = (isCapital && !isVerb) !== flipped.has(id);
    doubtful.set(id, { id, before, word, after, replaced });
    return replaced;
  }

  const replaceIn = (passage: string): string =>
    passage.normalize('NFC').replace(anyForm, (word, ...rest: unknown[]) => {
      const [at, whole] = rest.slice(forms.length) as [number, string];
      return isName(word, whole, at) ? pseudonymOf(forms[rest.findIndex(Boolean)]!.spelling) : word;
    });
  const text = (typed: string, quoted?: string): string =>
    quoted === undefined
      ? replaceIn(typed)
      : typed.replace(/.+/g, (line) =>
          wordsIn(line).length > 3 && quoted.includes(line.trim()) ? line : replaceIn(line),
        );
  return { text, doubtful };
}
