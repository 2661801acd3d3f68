import type { SparseVector } from '../../../learning/sparse.ts';

/** Keeps a citance that is like no other from following the one that it is least unlike. */
const DOUBT = 0.1;
/** Visiting fewer citances than this one by one is quicker than keeping their sum. */
const FEWEST_POOLED = 8;

function addScaled(sums: Float32Array, column: Float32Array, factor: number): void {
  for (let at = 0; at < sums.length; at++) sums[at]! += factor * column[at]!;
}

/**
 * Where a paper's other citances point, the more alike the more: Σ q·z / (Σ q + 0.1), with q the cosine between two
 * citances' `vectors` and z the other's column. It uses no answers.
 *
 * q is a sum over shared terms, so the columns of all that hold a common term are added up once, and no citance visits
 * every other. There are at most as many such sums as citances, which leaves each other term with few holders.
 */
export function consensusOf(
  vectors: readonly SparseVector[],
  columns: readonly Float32Array[],
): (own: number) => Float32Array {
  const entries = vectors.flatMap(({ ids, values }, citance) =>
    Array.from(ids, (term, at) => ({ term, citance, weight: values[at]! })),
  );
  const holders = Map.groupBy(entries, ({ term }) => term);
  const common = [...holders].filter(([, { length }]) => length >= FEWEST_POOLED);
  const pooled = new Map(
    common
      .sort(([, a], [, b]) => b.length - a.length)
      .slice(0, vectors.length)
      .map(([term, own]) => {
        const sums = new Float32Array(columns[0]!.length);
        for (const { citance, weight } of own) addScaled(sums, columns[citance]!, weight);
        return [term, { sums, total: own.reduce((sum, { weight }) => sum + weight, 0) }];
      }),
  );

  return (own) => {
    const sums = new Float32Array(columns[own]!.length);
    const likeness = new Map<number, number>();
    const count = (citance: number, amount: number) => likeness.set(citance, (likeness.get(citance) ?? 0) + amount);
    let total = DOUBT;
    vectors[own]!.ids.forEach((term, at) => {
      const value = vectors[own]!.values[at]!;
      const pool = pooled.get(term);
      if (pool) {
        addScaled(sums, pool.sums, value);
        total += value * pool.total;
        // The sum holds this citance too.
        count(own, -(value ** 2));
      } else {
        for (const { citance, weight } of holders.get(term)!) if (citance !== own) count(citance, value * weight);
      }
    });
    for (const [citance, amount] of likeness) {
      addScaled(sums, columns[citance]!, amount);
      total += amount;
    }
    for (let at = 0; at < sums.length; at++) sums[at]! /= total;
    return sums;
  };
}
