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

/** On standardised features: chance moves one weight about this far, and all together seldom that far. */
const CHANCE_MOVE = { one: 0.1, all: 0.5 };

/**
 * Takes back most of the small moves of a fit. Answers come from a few papers, and every weight drifts a little towards
 * those papers' quirks, which costs on the next one. A move counts if it is large, or if all together are, as they are
 * where a lab has a convention of its own.
 */
export function withoutDrift(start: Float64Array, fitted: Float64Array): Float64Array {
  const moves = fitted.map((weight, at) => weight - start[at]!);
  const doubtOfAll = 1 / (1 + (Math.hypot(...moves) / CHANCE_MOVE.all) ** 8);
  return moves.map((move, at) => start[at]! + move * (1 - doubtOfAll / (1 + (move / CHANCE_MOVE.one) ** 2)));
}
