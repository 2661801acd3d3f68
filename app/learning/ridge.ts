/** Predicts `bias + weights · row` on raw features. */
export interface Regression {
  weights: number[];
  bias: number;
}

/** Solves `matrix · x = vector` for a symmetric, positive definite matrix, of which it reads the lower half. */
function solveByCholesky(matrix: Float64Array[], vector: Float64Array): Float64Array {
  const size = vector.length;
  const lower = matrix.map((row) => row.slice());
  const solution = vector.slice();
  for (const [i, row] of lower.entries()) {
    for (let j = 0; j <= i; j++) {
      for (let k = 0; k < j; k++) row[j]! -= row[k]! * lower[j]![k]!;
      row[j] = i === j ? Math.sqrt(row[j]!) : row[j]! / lower[j]![j]!;
    }
    for (let k = 0; k < i; k++) solution[i]! -= row[k]! * solution[k]!;
    solution[i]! /= row[i]!;
  }
  for (let i = size - 1; i >= 0; i--) {
    for (let k = i + 1; k < size; k++) solution[i]! -= lower[k]![i]! * solution[k]!;
    solution[i]! /= lower[i]![i]!;
  }
  return solution;
}

/**
 * Ridge regression: least squares plus `penalty` × the squared weights of the standardised features. The bias is free,
 * and a feature that never varies gets no weight. It needs at least one row, and a positive penalty.
 */
export function fitRidge(rows: readonly ArrayLike<number>[], targets: readonly number[], penalty: number): Regression {
  const width = rows[0]!.length;
  const meanOf = (value: (index: number) => number): number =>
    rows.reduce((sum: number, _, index) => sum + value(index), 0) / rows.length;
  const means = Float64Array.from({ length: width }, (_, column) => meanOf((index) => rows[index]![column]!));
  const meanTarget = meanOf((index) => targets[index]!);

  const gram = Array.from({ length: width }, () => new Float64Array(width));
  const moments = new Float64Array(width);
  const centred = new Float64Array(width);
  for (const [index, row] of rows.entries()) {
    for (let i = 0; i < width; i++) {
      const value = (centred[i] = row[i]! - means[i]!);
      const products = gram[i]!;
      for (let j = 0; j <= i; j++) products[j]! += value * centred[j]!;
      moments[i]! += value * (targets[index]! - meanTarget);
    }
  }
  // Penalising a standardised weight is penalising the raw one in proportion to its feature's variance.
  for (const [i, products] of gram.entries()) {
    const variance = products[i]! / rows.length;
    products[i]! += penalty * (variance > 1e-18 ? variance : 1);
  }
  const weights = [...solveByCholesky(gram, moments)];
  return { weights, bias: meanTarget - predict({ weights, bias: 0 }, means) };
}

export function predict({ weights, bias }: Regression, row: ArrayLike<number>): number {
  let sum = bias;
  for (let column = 0; column < weights.length; column++) sum += weights[column]! * row[column]!;
  return sum;
}
