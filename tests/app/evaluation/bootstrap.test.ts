import { describe, expect, it } from 'vitest';
import { estimate, pairedDifference, resamples } from '../../../app/evaluation/bootstrap.ts';
import { mean } from '../../../app/evaluation/counts.ts';

const halfAndHalf = Array.from({ length: 100 }, (_, index) => index % 2);

function resampledMean(units: number[], seed: number) {
  const draws = resamples(units.length, seed).map((drawn) => mean(drawn.map((index) => units[index]!)));
  return { value: mean(units), draws };
}
const bootstrap = (units: number[], seed: number) => estimate(resampledMean(units, seed));

describe('the bootstrap', () => {
  it('gives the textbook interval for a share: 0.5 ± 1.96 × 0.05', () => {
    const { value, low, high } = bootstrap(halfAndHalf, 7);

    expect(value).toBe(0.5);
    expect(Math.abs(low! - 0.402)).toBeLessThan(0.015);
    expect(Math.abs(high! - 0.598)).toBeLessThan(0.015);
  });

  it('repeats itself for a seed, and not for another', () => {
    const units = [0.11, 0.27, 0.35, 0.42, 0.58, 0.93];

    expect(bootstrap(units, 1)).toEqual(bootstrap(units, 1));
    expect(bootstrap(units, 1)).not.toEqual(bootstrap(units, 2));
  });

  it('gives no interval for one topic, and no value for none', () => {
    expect(bootstrap([0.3], 1)).toEqual({ value: 0.3, low: null, high: null });
    expect(bootstrap([], 1)).toEqual({ value: null, low: null, high: null });
  });

  it('finds a small steady gain that the two separate intervals hide', () => {
    const better = halfAndHalf.map((score) => score + 0.01);

    expect(bootstrap(better, 1).low).toBeLessThan(bootstrap(halfAndHalf, 1).high!);
    expect(pairedDifference(resampledMean(better, 1), resampledMean(halfAndHalf, 1)).low).toBeCloseTo(0.01, 10);
  });
});
