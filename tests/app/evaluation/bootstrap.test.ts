import { describe, expect, it } from 'vitest';
import { bootstrap, pairedDifference } from '../../../app/evaluation/bootstrap.ts';
import { mean } from '../../../app/evaluation/counts.ts';

const halfAndHalf = Array.from({ length: 100 }, (_, index) => index % 2);

describe('the bootstrap', () => {
  it('gives the textbook interval for a share: 0.5 ± 1.96 × 0.05', () => {
    const { value, low, high } = bootstrap(halfAndHalf, mean, 7);

    expect(value).toBe(0.5);
    expect(Math.abs(low! - 0.402)).toBeLessThan(0.015);
    expect(Math.abs(high! - 0.598)).toBeLessThan(0.015);
  });

  it('repeats itself for a seed, and not for another', () => {
    const units = [0.11, 0.27, 0.35, 0.42, 0.58, 0.93];

    expect(bootstrap(units, mean, 1)).toEqual(bootstrap(units, mean, 1));
    expect(bootstrap(units, mean, 1)).not.toEqual(bootstrap(units, mean, 2));
  });

  it('gives no interval for one topic, and no value for none', () => {
    expect(bootstrap([0.3], mean, 1)).toEqual({ value: 0.3, low: null, high: null });
    expect(bootstrap([], mean, 1)).toEqual({ value: null, low: null, high: null });
  });

  it('finds a small steady gain that the two separate intervals hide', () => {
    const better = halfAndHalf.map((score) => score + 0.01);

    expect(bootstrap(better, mean, 1).low).toBeLessThan(bootstrap(halfAndHalf, mean, 1).high!);
    expect(pairedDifference(better, halfAndHalf, mean, 1).low).toBeCloseTo(0.01, 10);
  });
});
