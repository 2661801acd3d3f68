import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fitRidge, predict } from '../../../app/learning/ridge.ts';

describe('ridge regression', () => {
  it('halves the slope when the penalty equals the number of rows, whatever the unit', () => {
    for (const unit of [1, 1000]) {
      const { weights, bias } = fitRidge([[0], [unit], [2 * unit]], [1, 3, 5], 3);
      expect(weights[0]! * unit).toBeCloseTo(1);
      expect(bias).toBeCloseTo(2);
    }
  });

  it('shares weight between copies of a feature, and gives none to a constant', () => {
    const rows = [0, 1, 2].map((x) => [x, x, 0.1]);
    expect(fitRidge(rows, [0, 2, 4], 1e-6).weights).toEqual([1, 1, 0].map((weight) => expect.closeTo(weight, 5)));
  });

  it('recovers any plane when the penalty is tiny', async () => {
    const small = fc.integer({ min: -9, max: 9 });
    const rows = Array.from({ length: 12 }, (_, x) => [x, x * x, x % 3]);
    await fc.assert(
      fc.property(fc.tuple(small, small, small), small, (weights, bias) => {
        const targets = rows.map((row) => predict({ weights, bias }, row));
        expect(fitRidge(rows, targets, 1e-9)).toEqual({
          weights: weights.map((weight) => expect.closeTo(weight, 4)),
          bias: expect.closeTo(bias, 4),
        });
      }),
      { seed: 4 },
    );
  });
});
