import { minimise } from './lbfgs.ts';
import { addSparse, denseDot } from './sparse.ts';
import type { BinaryExample } from './svm.ts';

export const sigmoid = (margin: number): number => 1 / (1 + Math.exp(-margin));

/**
 * Logistic regression: minimises ½‖w − start‖² + Σ cost · ln(1 + exp(−y w·x)). A start of zeros gives the usual model.
 * For an intercept, give every row a constant entry.
 */
export function fitLogistic(examples: readonly BinaryExample[], start: Float64Array): Float64Array {
  return minimise((weights, gradient) => {
    let loss = 0;
    for (let at = 0; at < weights.length; at++) loss += (gradient[at] = weights[at]! - start[at]!) ** 2 / 2;
    for (const { row, positive, cost } of examples) {
      const sign = positive ? 1 : -1;
      const margin = sign * denseDot(row, weights);
      // Written so that no margin overflows.
      const odds = Math.exp(-Math.abs(margin));
      loss += cost * (Math.log1p(odds) + Math.max(0, -margin));
      addSparse(gradient, row, (-cost * sign * (margin > 0 ? odds : 1)) / (1 + odds));
    }
    return loss;
  }, start);
}
