// What the three runs of Klampfl, Rexha and Kern (2016) have in common.
import { z } from 'zod';
import type { Resource } from '../../model/resources.ts';
import type { AnalysedTopic } from '../../text/analysis.ts';
import type { Ranking } from '../method.ts';

export const tsrParams = z.object({
  top: z.int().min(1).max(50).default(1).describe('How many sentences to propose'),
  similarity: z
    .enum(['jaccard', 'vectors'])
    .default('jaccard')
    .describe('Compare with the citance by shared words as printed, or by word vectors as section 5 suggests'),
});
export type TsrParams = z.infer<typeof tsrParams>;

/** The paper does not say how many; its Table 1 has about ten instances for each citance. */
export const candidatesParam = z
  .int()
  .min(1)
  .max(500)
  .default(10)
  .describe('How many central sentences to choose among');

export const CENTRAL = 'central to the paper';

export function tsrNeeds({ similarity }: TsrParams): Resource[] {
  return similarity === 'vectors' ? ['tagger', 'vectors'] : ['tagger'];
}

/** These runs sort in two steps and have no one score, so a sentence scores 1 / its rank. */
export function rankingFrom(
  { sentences }: AnalysedTopic,
  order: readonly number[],
  top: number,
  reasons: Ranking['reasons'],
): Ranking {
  const scores = new Float64Array(sentences.length);
  order.forEach((sentence, rank) => (scores[sentence] = 1 / (rank + 1)));
  return { scores, chosen: order.slice(0, top), reasons };
}
