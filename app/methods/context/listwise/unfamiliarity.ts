import type { BackgroundIdf } from '../../../model/background-idf.ts';
import type { AnalysedTopic } from '../../../text/analysis.ts';
import { cached } from '../../../text/cached.ts';

const LONG_WORD = /^\p{L}{6,}$/u;
/** A stem is foreign to the background if fewer of its sentences have it. */
const KNOWN_FROM = 20;
/** A paper's own terms recur, and scanning errors hardly do. */
const RECURRING_FROM = 3;
/** Where a short text has fewer recurring words than this, its share among all words stands in for those it lacks. */
const ENOUGH_WORDS = 15;
/** The shares of foreign words between which a paper passes from familiar to unfamiliar. */
const [FAMILIAR, UNFAMILIAR] = [0.11, 0.17];

/**
 * How unlike the papers behind the bundled vectors and idf this one is, from 0 to 1, by the share of its recurring long
 * words that they hardly use. A lab's own vectors do not change it: it stands for the field, not for what is loaded.
 */
export const unfamiliarity = cached(({ vocabulary, sentences }: AnalysedTopic, background: BackgroundIdf): number => {
  const counts = new Int32Array(vocabulary.words.length);
  for (const { words } of sentences) for (let at = 0; at < words.length; at++) counts[words[at]!]!++;
  const all = { words: 0, foreign: 0 };
  const recurring = { words: 0, foreign: 0 };
  counts.forEach((count, word) => {
    if (count === 0 || !LONG_WORD.test(vocabulary.words[word]!)) return;
    const foreign = (background.frequencies.get(vocabulary.stems[vocabulary.stemOf[word]!]!) ?? 0) < KNOWN_FROM;
    for (const tally of count >= RECURRING_FROM ? [all, recurring] : [all]) {
      tally.words++;
      if (foreign) tally.foreign++;
    }
  });
  const lacking = Math.max(0, ENOUGH_WORDS - recurring.words);
  const share = (recurring.foreign + (lacking * all.foreign) / (all.words || 1)) / (recurring.words + lacking);
  return Math.min(1, Math.max(0, (share - FAMILIAR) / (UNFAMILIAR - FAMILIAR)));
});
