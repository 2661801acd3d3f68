import type { SparseVector } from '../../learning/sparse.ts';
import type { OutsideProposals } from '../../model/outside-run.ts';
import type { AnalysedCitance, AnalysedTopic } from '../../text/analysis.ts';
import { cached } from '../../text/cached.ts';

export const indexesBySid = cached(
  ({ paper }: AnalysedTopic) => new Map(paper.sentences.map(({ sid }, index) => [sid, index])),
);

/** One over each sentence's rank in a run from elsewhere. Ranks mean the same in any model, which scores do not. */
export function outsideRank(topic: AnalysedTopic, citance: AnalysedCitance, run: OutsideProposals): SparseVector {
  const ranked = (run.get(citance.source.id)?.ranking ?? []).flatMap(({ sid }) => indexesBySid(topic).get(sid) ?? []);
  const ranks = new Map(ranked.map((index, rank) => [index, rank + 1]));
  const ids = Int32Array.from(ranks.keys()).sort();
  return { ids, values: Float64Array.from(ids, (index) => 1 / ranks.get(index)!) };
}
