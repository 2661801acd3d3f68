/** With this many answers, half of what was learnt from them is trusted. */
const HALF_TRUST = 20;

/** How far so many answers are trusted against a starting model, from 0 to 1. */
export const trustIn = (answers: number): number => answers ** 3 / (answers ** 3 + HALF_TRUST ** 3);

/**
 * Moves from the starting weights towards the fitted ones by n³ / (n³ + 20³) for n answers. A fit to a handful of
 * answers explains them perfectly and ruins everything else, even when it is penalised for leaving its start.
 */
export function adapted(start: ArrayLike<number>, fitted: Float64Array, answers: number): Float64Array {
  const trust = trustIn(answers);
  return fitted.map((weight, at) => start[at]! + trust * (weight - start[at]!));
}
