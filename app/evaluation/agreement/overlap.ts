import { byAnnotatorPair, meanOf, ratio, type Coefficient, type RatedPair, type Ratings } from './coefficient.ts';

/** A set, as a sorted list without repeats. */
export type Members = readonly string[];

export function sharedCount(a: Members, b: Members): number {
  const ofA = new Set(a);
  return b.filter((member) => ofA.has(member)).length;
}

function f1Of(pairs: readonly RatedPair<Members>[]): Coefficient {
  return ratio(
    pairs.map(({ item, first, second }) => ({
      item,
      part: 2 * sharedCount(first, second),
      whole: first.length + second.length,
    })),
  );
}

/** F1 from counts pooled over every pair of answers. It is the same whichever of a pair is taken as the gold. */
export function pooledF1(items: readonly Ratings<Members>[]): Coefficient {
  return f1Of(byAnnotatorPair(items).flat());
}

/** The mean over pairs of annotators of their F1. */
export function pairwiseF1(items: readonly Ratings<Members>[]): Coefficient {
  return meanOf(byAnnotatorPair(items).map(f1Of));
}
