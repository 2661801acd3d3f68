import { describe, expect, it } from 'vitest';
import { fitLogistic, sigmoid } from '../../../app/learning/logistic.ts';

const example = (values: number[], positive: boolean, cost: number) => ({
  row: { ids: Int32Array.from(values.keys()), values: Float64Array.from(values) },
  positive,
  cost,
});

describe('logistic regression', () => {
  it('gives the log odds and log odds ratio of a two-by-two table, when the penalty is slight', () => {
    const table = [
      example([1, 0], true, 10_000),
      example([1, 0], false, 40_000),
      example([1, 1], true, 30_000),
      example([1, 1], false, 20_000),
    ];
    const [intercept, slope] = fitLogistic(table, new Float64Array(2));

    expect(sigmoid(intercept!)).toBeCloseTo(1 / 5, 2);
    expect(slope).toBeCloseTo(Math.log(6), 2);
  });

  it('stops where the pull of one example equals the pull back to the start', () => {
    const [weight] = fitLogistic([example([1], true, 3)], Float64Array.of(-1));

    expect(weight! + 1).toBeCloseTo(3 * sigmoid(-weight!), 3);
  });

  it('stays finite when it starts wrong by a huge margin', () => {
    const [weight] = fitLogistic([example([1], true, 1)], Float64Array.of(-5000));

    expect(weight).toBeCloseTo(-4999, 3);
  });
});
