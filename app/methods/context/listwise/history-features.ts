import { sparseDot, type SparseVector } from '../../../learning/sparse.ts';
import type { TfIdfSpace } from '../../features/tf-idf.ts';
import type { ContextInput } from '../../method.ts';
import { citanceVector } from './match-features.ts';

/**
 * What the answers already given for a paper say of each sentence: how often it was chosen, and how like this citance
 * those were that chose it. They are 0 for a sentence that nobody has chosen.
 */
export function historyFeatures(space: TfIdfSpace, { citance, confirmed }: ContextInput): Record<string, SparseVector> {
  const own = citanceVector(space, citance);
  const tallies = new Map<number, { times: number; closest: number; likeness: number }>();
  let answers = 0;
  let allLikeness = 0;
  for (const { citance: other, sentences, weight } of confirmed) {
    const cosine = sparseDot(own, citanceVector(space, other));
    answers += weight;
    allLikeness += weight * cosine ** 2;
    for (const sentence of sentences) {
      const { times = 0, closest = 0, likeness = 0 } = tallies.get(sentence) ?? {};
      tallies.set(sentence, {
        times: times + weight,
        closest: Math.max(closest, cosine),
        likeness: likeness + weight * cosine ** 2,
      });
    }
  }
  const ids = Int32Array.from(tallies.keys()).sort();
  const chosen = Array.from(ids, (sentence) => tallies.get(sentence)!);
  const column = (valueOf: (tally: (typeof chosen)[number]) => number) => ({
    ids,
    values: new Float64Array(chosen.map(valueOf)),
  });
  return {
    chosenBefore: column(({ times }) => Math.min(1, times)),
    timesChosen: column(({ times }) => Math.log(1 + times)),
    shareOfAnswers: column(({ times }) => times / (answers + 2)),
    closestCitance: column(({ closest }) => closest),
    similarCitances: column(({ likeness }) => likeness / (allLikeness + 0.05)),
  };
}
