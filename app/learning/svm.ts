import { giveWay } from './give-way.ts';
import { shuffled, type Random } from './random.ts';
import { addSparse, denseDot, type SparseVector } from './sparse.ts';

export interface BinaryExample {
  row: SparseVector;
  positive: boolean;
  /** What an error on this example costs: C times the example's weight. Above 0. */
  cost: number;
}

const MOST_PASSES = 100;
/** The largest violation of the optimality conditions at which a pass is the last. */
const TOLERANCE = 0.02;

/**
 * A linear SVM: minimises ½‖w − start‖² + Σ cost · max(0, 1 − y w·x)² by dual coordinate descent (Hsieh et al. 2008,
 * algorithm 1). A start of zeros gives the usual SVM. For an intercept, give every row a constant entry.
 */
export function fitSvm(examples: readonly BinaryExample[], start: Float64Array, random: Random): Float64Array {
  const weights = start.slice();
  const duals = examples.map(({ row, positive, cost }) => {
    let squares = 0;
    for (let at = 0; at < row.values.length; at++) squares += row.values[at]! ** 2;
    return { row, sign: positive ? 1 : -1, softness: 1 / (2 * cost), squares, alpha: 0 };
  });
  for (let pass = 0, worst = Infinity; pass < MOST_PASSES && worst > TOLERANCE; pass++) {
    giveWay();
    worst = 0;
    for (const dual of shuffled(duals, random)) {
      const { row, sign, softness, squares, alpha } = dual;
      const slope = sign * denseDot(row, weights) - 1 + softness * alpha;
      if (alpha === 0 && slope >= 0) continue;
      worst = Math.max(worst, Math.abs(slope));
      dual.alpha = Math.max(0, alpha - slope / (squares + softness));
      addSparse(weights, row, sign * (dual.alpha - alpha));
    }
  }
  return weights;
}
