import { expect, it } from 'vitest';
import { randomBelow, seededRandom } from '../../../app/learning/random.ts';
import { addSparse, denseDot } from '../../../app/learning/sparse.ts';

it.each([0, 1, 3, 4, 5, 7, 8, 563])('works on %i entries exactly as a plain loop does', (length) => {
  const random = seededRandom(length);
  const ids = Int32Array.from({ length }, (_, at) => 3 * at + randomBelow(random, 3));
  const values = Float64Array.from(ids, () => random() - 0.5);
  const dense = Float64Array.from({ length: 3 * length + 1 }, () => random() - 0.5);
  const added = dense.map((weight, id) => weight + 0.3 * (values[ids.indexOf(id)] ?? 0));

  expect(denseDot({ ids, values }, dense)).toBe(values.reduce((sum, value, at) => sum + value * dense[ids[at]!]!, 0));
  addSparse(dense, { ids, values }, 0.3);
  expect(dense).toEqual(added);
});
