import { z } from 'zod';
import { jaccard } from '../features/term-overlap.ts';
import { meanVectorCosines } from '../features/vector-overlap.ts';
import type { Contextualizer } from '../method.ts';
import { bestSentences } from './selection.ts';
import { paperGraph, textSentenceRank } from './text-sentence-rank.ts';
import { candidatesParam, CENTRAL, rankingFrom, tsrNeeds, tsrParams } from './tsr-runs.ts';

const params = tsrParams.extend({
  candidates: candidatesParam,
  tradeOff: z
    .number()
    .min(0)
    .max(0.99)
    .default(0.5)
    .describe('The say of the citance in the edge weights: 0 is none, and 0.5 is equation 2'),
});

/**
 * Equation 2 multiplies a sentence's edges by 1 + sim(S, C). With the trade-off t that section 5 suggests, the factor is
 * 1 + sim(S, C) · t / (1 − t). Of the sentences that then rank highest, the one most like the citance is proposed.
 */
export const modifiedTsr: Contextualizer<z.infer<typeof params>, null> = {
  id: 'modified-tsr',
  label: 'Modified TextSentenceRank',
  description: 'Finds the paper’s central sentences with a lean towards the citance, and takes the one most like it.',
  source: 'Klampfl, Rexha and Kern (2016), section 2.2, equations 1 and 2',
  params,
  needs: tsrNeeds,
  prepare(topic, { top, similarity, candidates, tradeOff }, _model, env) {
    const graph = paperGraph(topic, env.tagger());
    return ({ citance }) => {
      const likeness =
        similarity === 'vectors'
          ? meanVectorCosines(topic, env.vectors(), citance).map((cosine) => Math.max(0, cosine))
          : jaccard(topic.index, citance.stems);
      const boosts = likeness.map((value) => 1 + (value * tradeOff) / (1 - tradeOff));
      const central = bestSentences(topic.paper, textSentenceRank(graph, boosts).subarray(0, likeness.length));
      const best = central.slice(0, candidates).sort((a, b) => likeness[b]! - likeness[a]!);
      const reasons = (sentence: number): string[] => (best.includes(sentence) ? [CENTRAL] : []);
      return rankingFrom(topic, [...best, ...central.slice(candidates)], top, reasons);
    };
  },
};
