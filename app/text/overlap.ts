import { textOf, type Paper } from '../model/paper.ts';
import { folded } from './mend.ts';

/** Two conversions of one text share most stretches of this many letters, and two different texts hardly any. */
const STRETCH = 16;

/** The share of a text that is also in another, from 0 to 1. Case, spacing and punctuation do not count. */
export function shareIn(text: string, other: string): number {
  const [letters, otherLetters] = [folded(text), folded(other)];
  // A sample of 200 stretches is enough to tell, however long the text is.
  const step = Math.max(STRETCH, Math.floor(letters.length / 200));
  const count = Math.max(1, Math.floor(letters.length / step));
  const stretches = Array.from({ length: count }, (_, index) => letters.slice(index * step, index * step + STRETCH));
  return stretches.filter((stretch) => stretch !== '' && otherLetters.includes(stretch)).length / count;
}

/** Whether two passages are the same but for damage, or one is part of the other. */
export function samePassage(a: string, b: string): boolean {
  return (a.length < b.length ? shareIn(a, b) : shareIn(b, a)) > 0.7;
}

/** The sids of the sentences that a quotation comes from. */
export function sidsOfQuote(paper: Paper, quote: string): number[] {
  const letters = folded(quote);
  return paper.sentences.flatMap((sentence) => {
    const text = textOf(paper, sentence);
    const isSource =
      text.length > 2 * STRETCH ? letters.length > STRETCH && samePassage(text, quote) : folded(text) === letters;
    return isSource && sentence.sid !== null ? sentence.sid : [];
  });
}
