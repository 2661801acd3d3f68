import type { ScoredCitance } from '../../app/model/experiment.ts';

/** The places of the two methods that differ on the most citances, the later first. */
export function widestPair(names: readonly string[], citances: readonly Pick<ScoredCitance, 'foundBy'>[]): number[] {
  const pairs = names.flatMap((later, first) =>
    names.slice(0, first).map((earlier, second) => ({
      places: [first, second],
      differing: citances.filter(({ foundBy }) => foundBy.includes(later) !== foundBy.includes(earlier)).length,
    })),
  );
  return pairs.sort((a, b) => b.differing - a.differing)[0]?.places ?? [];
}
