import { numberOf, pairsOf, type Coefficient, type Ratings } from './coefficient.ts';
import { sharedCount, type Members } from './overlap.ts';

/** Passonneau's MASI (2006): Jaccard, times 1 for equal sets, 2/3 for a subset and 1/3 for any other overlap. */
export function masi(a: Members, b: Members): number {
  const shared = sharedCount(a, b);
  const union = a.length + b.length - shared;
  const monotonicity = shared === union ? 1 : shared === Math.min(a.length, b.length) ? 2 / 3 : 1 / 3;
  return (shared / union) * monotonicity;
}

/** The pairs of different sets that overlap. They are few, which keeps alpha linear in the size of a corpus. */
function overlapping(sets: readonly Members[]): { a: number; b: number; similarity: number }[] {
  const holders = Map.groupBy(
    sets.flatMap((members, set) => members.map((member) => ({ member, set }))),
    ({ member }) => member,
  );
  return sets.flatMap((members, a) => {
    const others = new Set(members.flatMap((member) => holders.get(member)!.map(({ set }) => set)));
    return [...others].filter((b) => b > a).map((b) => ({ a, b, similarity: masi(members, sets[b]!) }));
  });
}

/**
 * Krippendorff's alpha, 1 − Dₒ/Dₑ, with 1 − MASI as the distance between sets, none of which may be empty.
 * For sets of one member this is nominal alpha. It is undefined where all ratings are the same.
 */
export function masiAlpha(items: readonly Ratings<Members>[]): Coefficient {
  const numbers = new Map<string, number>();
  const sets: Members[] = [];
  const units = items.map((ratings) => ({
    values: ratings.map(({ value }) => {
      const number = numberOf(numbers, JSON.stringify(value));
      sets[number] = value;
      return number;
    }),
    distance:
      (2 * pairsOf(ratings).reduce((sum, [a, b]) => sum + 1 - masi(a.value, b.value), 0)) / (ratings.length - 1),
  }));
  const near = overlapping(sets);
  const counts = new Float64Array(sets.length);

  return (weights) => {
    counts.fill(0);
    let ratings = 0;
    let observed = 0;
    units.forEach(({ values, distance }, item) => {
      const weight = weights[item]!;
      for (const value of values) counts[value]! += weight;
      ratings += weight * values.length;
      observed += weight * distance;
    });
    let expected = ratings ** 2;
    for (const count of counts) expected -= count ** 2;
    for (const { a, b, similarity } of near) expected -= 2 * counts[a]! * counts[b]! * similarity;
    return 1 - ((ratings - 1) * observed) / expected;
  };
}
