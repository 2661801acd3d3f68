import { minimise } from './lbfgs.ts';
import { listwiseLoss, type Column, type ListGroup } from './listwise-loss.ts';
import { addSparse } from './sparse.ts';

/** Adds each column times its weight to `scores`. */
export function addColumns(scores: Float64Array, columns: readonly Column[], weights: ArrayLike<number>): void {
  for (let feature = 0; feature < columns.length; feature++) {
    const column = columns[feature]!;
    const weight = weights[feature]!;
    if (weight === 0) continue;
    if (column instanceof Float32Array) addDense(scores, column, weight);
    else addSparse(scores, column, weight);
  }
}

function addDense(scores: Float64Array, column: Float32Array, weight: number): void {
  for (let item = 0; item < column.length; item++) scores[item]! += weight * column[item]!;
}

/** Turns scores, in place, into shares that add up to 1. */
export function softmax(scores: Float64Array): void {
  let highest = -Infinity;
  for (let item = 0; item < scores.length; item++) if (scores[item]! > highest) highest = scores[item]!;
  let sum = 0;
  for (let item = 0; item < scores.length; item++) sum += scores[item] = Math.exp(scores[item]! - highest);
  for (let item = 0; item < scores.length; item++) scores[item]! /= sum;
}

/** Each feature's standard deviation over all items of all lists, or 1 if it never varies. */
export function deviations(groups: readonly ListGroup[], features: number): Float64Array {
  const sums = new Float64Array(features);
  const squares = new Float64Array(features);
  const count = (column: Column, feature: number, times: number): void => {
    const values = column instanceof Float32Array ? column : column.values;
    let [sum, square] = [0, 0];
    for (let at = 0; at < values.length; at++) {
      sum += values[at]!;
      square += values[at]! ** 2;
    }
    sums[feature]! += times * sum;
    squares[feature]! += times * square;
  };
  let rows = 0;
  for (const { items, shared, lists } of groups) {
    rows += items * lists.length;
    shared.forEach((column, feature) => count(column, feature, lists.length));
    for (const { columns } of lists) columns.forEach((column, feature) => count(column, shared.length + feature, 1));
  }
  const variances = squares.map((square, feature) => square / rows - (sums[feature]! / rows) ** 2);
  return variances.map((variance) => (variance > 1e-9 ? Math.sqrt(variance) : 1));
}

/**
 * A linear listwise ranker (ListNet's top-one loss, Cao et al. 2007): minimises the cross-entropy between each list's
 * target and the softmax of its scores, plus `penalty` × ‖w − start‖². The weights apply to the features divided by
 * `scales`. They need no centring, because a softmax does not change when all its scores shift alike. `scales`, `start`
 * and the result hold the features' weights, and then their second weights.
 */
export function fitSoftmaxRanker(
  groups: readonly ListGroup[],
  { scales, start, penalty }: { scales: Float64Array; start: Float64Array; penalty: number },
): Float64Array {
  const crossEntropy = listwiseLoss(groups, start.length / 2);
  const objective = (point: Float64Array, gradient: Float64Array): number => {
    const weights = point.map((weight, feature) => weight / scales[feature]!);
    let loss = crossEntropy(weights, gradient);
    point.forEach((weight, feature) => {
      const distance = weight - start[feature]!;
      loss += penalty * distance ** 2;
      gradient[feature] = gradient[feature]! / scales[feature]! + 2 * penalty * distance;
    });
    return loss;
  };
  return minimise(objective, start, { tolerance: 1e-5 });
}
