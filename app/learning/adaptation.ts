/** With this many answers, half of what was learnt from them is trusted. */
const HALF_TRUST = 20;
/** Fewer than this are trusted less still, because they have seldom met more than one facet. */
const FEW = 10;

/** How far so many answers are trusted against a starting model, from 0 to 1. */
export function trustIn(answers: number): number {
  return (answers ** 2 / (answers ** 2 + HALF_TRUST ** 2)) * Math.min(1, answers / FEW);
}

/**
 * Moves from the starting weights towards the fitted ones as far as the answers are trusted. A fit to a handful of
 * answers explains them perfectly and ruins everything else, even when it is penalised for leaving its start.
 */
export function adapted(start: ArrayLike<number>, fitted: Float64Array, answers: number): Float64Array {
  const trust = trustIn(answers);
  return fitted.map((weight, at) => start[at]! + trust * (weight - start[at]!));
}
