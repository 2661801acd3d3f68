import type { Embedding } from './embedding.ts';

const ROUNDS = 10;

/**
 * Retrofitting (Faruqui et al. 2015, equation 1, with α = 1 and β = 1 / degree): in each round, every row that has
 * neighbours moves to halfway between where it began and their mean. Rows should have unit length. Returns new values.
 */
export function retrofit({ dimensions, values }: Embedding, neighbours: readonly (readonly number[])[]): Float32Array {
  const fitted = values.slice();
  const sum = new Float64Array(dimensions);
  for (let round = 0; round < ROUNDS; round++) {
    neighbours.forEach((others, row) => {
      if (others.length === 0) return;
      sum.fill(0);
      for (const other of others) {
        for (let index = 0; index < dimensions; index++) sum[index]! += fitted[other * dimensions + index]!;
      }
      for (let index = 0, at = row * dimensions; index < dimensions; index++, at++) {
        fitted[at] = (values[at]! + sum[index]! / others.length) / 2;
      }
    });
  }
  return fitted;
}
