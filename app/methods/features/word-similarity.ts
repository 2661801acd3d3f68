// How much one word counts for another: s of Cohan and Goharian (2017), equations 4, 5 and 7.
import { z } from 'zod';
import { synonymsOf, type Lexicon } from '../../model/lexicon.ts';
import { cosineOfRows, type WordVectors } from '../../model/word-vectors.ts';
import type { AnalysedTopic, Vocabulary } from '../../text/analysis.ts';
import { cached } from '../../text/cached.ts';
import { stem } from '../../text/stem.ts';
import { lexiconTerm } from './lexicon-terms.ts';

/** For a word id, the topic's words that count for it, itself included, and how much. */
export type Similarity = (word: number) => ReadonlyMap<number, number>;

export const readingParam = z.enum(['repaired', 'printed']).default('repaired');
export type Reading = z.infer<typeof readingParam>;

const logit = (value: number): number => Math.log(value / (1 - value));
/** Where each reading cuts off the logit, which is infinite for identical words. */
const MAX_COSINE = { repaired: 0.99, printed: 1 - 1e-6 };

/**
 * The weight of a word pair with the given cosine (equations 4 and 5). As printed it is negative between τ and one
 * half, so that a related word counts against a sentence; the repair drops those pairs and scales the rest into [0, 1].
 */
export function pairWeight(cosine: number, tau: number, reading: Reading): number {
  if (cosine <= Math.max(tau, reading === 'repaired' ? 0.5 : 0)) return 0;
  const weight = logit(Math.min(cosine, MAX_COSINE[reading]));
  return reading === 'repaired' ? weight / logit(MAX_COSINE.repaired) : weight;
}

/** The word ids of each stem id. */
const wordsByStem = cached(({ stems, stemOf }: Vocabulary): number[][] => {
  const groups = stems.map((): number[] => []);
  stemOf.forEach((id, word) => groups[id]!.push(word));
  return groups;
});

function remembered(similarity: Similarity): Similarity {
  const known: ReturnType<Similarity>[] = [];
  return (word) => (known[word] ??= similarity(word));
}

/** Equation 4. The repair also counts words of one stem as identical; a word without a vector matches only so. */
export const vectorSimilarity = cached(
  ({ vocabulary }: AnalysedTopic, vectors: WordVectors, tau: number, reading: Reading): Similarity => {
    const rows = Int32Array.from(vocabulary.words, (word) => vectors.rows.get(word) ?? -1);
    return remembered((word) => {
      const weights = new Map<number, number>();
      for (let other = 0; other < rows.length && rows[word]! >= 0; other++) {
        const weight =
          rows[other]! < 0 ? 0 : pairWeight(cosineOfRows(vectors, rows[word]!, rows[other]!), tau, reading);
        if (weight !== 0) weights.set(other, weight);
      }
      const identical = reading === 'repaired' ? wordsByStem(vocabulary)[vocabulary.stemOf[word]!]! : [word];
      for (const other of identical) weights.set(other, pairWeight(1, 0, reading));
      return weights;
    });
  },
);

/** Equation 7: 1 for the same stem and γ for a synonym. Synonyms of several words are not matched. */
export const synonymSimilarity = cached(
  ({ vocabulary }: AnalysedTopic, lexicon: Lexicon, gamma: number): Similarity => {
    const groups = wordsByStem(vocabulary);
    return remembered((word) => {
      const weights = new Map<number, number>();
      const term = lexiconTerm(lexicon, [vocabulary.words[word]!]);
      for (const synonym of term === null ? [] : synonymsOf(lexicon, term)) {
        const id = vocabulary.stemIds.get(stem(synonym));
        for (const other of id === undefined ? [] : groups[id]!) weights.set(other, gamma);
      }
      for (const other of groups[vocabulary.stemOf[word]!]!) weights.set(other, 1);
      return weights;
    });
  },
);
