import { z } from 'zod';
import type { TermIndex } from '../../text/term-index.ts';
import type { Contextualizer } from '../method.ts';
import { passagesOf, rankingOf, retrievalParams } from './retrieval.ts';

const K1 = 1.2;
const B = 0.75;

/** Okapi BM25 with Lucene's idf, which is never negative. A term counts once, however often the query repeats it. */
export function bm25Scorer(index: TermIndex, { k1 = K1, b = B } = {}): (query: Int32Array) => Float64Array {
  const { lengths, starts, holders, counts } = index;
  const documents = lengths.length;
  const meanLength = lengths.reduce((sum, length) => sum + length, 0) / documents || 1;
  const saturation = new Float64Array(documents).map((_, at) => k1 * (1 - b + (b * lengths[at]!) / meanLength));
  return (query) => {
    const scores = new Float64Array(documents);
    for (const term of new Set(query)) {
      const end = starts[term + 1]!;
      const frequency = end - starts[term]!;
      const weight = (k1 + 1) * Math.log(1 + (documents - frequency + 0.5) / (frequency + 0.5));
      for (let at = starts[term]!; at < end; at++) {
        const document = holders[at]!;
        scores[document]! += (weight * counts[at]!) / (counts[at]! + saturation[document]!);
      }
    }
    return scores;
  };
}

const params = retrievalParams.extend({
  k1: z.number().min(0).default(K1).describe('How much a repeated word adds'),
  b: z.number().min(0).max(1).default(B).describe('How strongly long sentences are held back'),
});

export const bm25: Contextualizer<z.infer<typeof params>, null> = {
  id: 'bm25',
  label: 'BM25',
  description: 'Ranks sentences by the rare words that they share with the citance.',
  source: 'Robertson and Zaragoza (2009); a baseline of Cohan and Goharian (2017), section 4.2',
  params,
  prepare(topic, settings) {
    const passages = passagesOf(topic, settings);
    const score = bm25Scorer(passages.index, settings);
    return ({ citance }) => {
      const { stems } = settings.removeMarkers ? citance : citance.withMarkers;
      return rankingOf(topic, passages, score(stems), settings.top);
    };
  },
};
