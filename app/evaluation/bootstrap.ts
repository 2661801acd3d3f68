import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Estimate } from '../model/scores.ts';

const RESAMPLES = 1000;
const TAIL = 0.025;

/** A figure for a sample of units, in which a unit may repeat; null where it is undefined. */
export type Statistic<Unit> = (sample: readonly Unit[]) => number | null;

function quantile(sorted: readonly number[], share: number): number {
  const place = share * (sorted.length - 1);
  const [below, above] = [sorted[Math.floor(place)]!, sorted[Math.ceil(place)]!];
  return below + (above - below) * (place % 1);
}

/**
 * A statistic with its 95% percentile interval (Efron 1979). The units should be topics, because the citances of one
 * paper are not independent. Fewer than two units give no interval.
 */
export function bootstrap<Unit>(units: readonly Unit[], statistic: Statistic<Unit>, seed: number): Estimate {
  const value = statistic(units);
  if (value === null || units.length < 2) return { value, low: null, high: null };
  const random = xoroshiro128plus(seed);
  const draw = (): Unit => units[uniformInt(random, 0, units.length - 1)]!;
  const values = Array.from({ length: RESAMPLES }, () => statistic(units.map(draw)))
    .filter((drawn) => drawn !== null)
    .sort((a, b) => a - b);
  if (values.length === 0) return { value, low: null, high: null };
  return { value, low: quantile(values, TAIL), high: quantile(values, 1 - TAIL) };
}

/** `ours` less `theirs`, both measured on the same resamples. The two lists hold the same topics in the same order. */
export function pairedDifference<Unit>(
  ours: readonly Unit[],
  theirs: readonly Unit[],
  statistic: Statistic<Unit>,
  seed: number,
): Estimate {
  const difference = (sample: readonly number[]): number | null => {
    const [a, b] = [ours, theirs].map((units) => statistic(sample.map((index) => units[index]!)));
    return typeof a === 'number' && typeof b === 'number' ? a - b : null;
  };
  return bootstrap([...ours.keys()], difference, seed);
}
