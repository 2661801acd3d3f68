/**
 * The percentile bootstrap (Efron 1979). Its units should be topics, because the citances of one paper are not
 * independent.
 */
import { randomBelow, seededRandom } from '../learning/random.ts';
import type { Estimate } from '../model/scores.ts';

const RESAMPLES = 1000;
/** What a 95% interval leaves out at each end. */
const TAIL = 0.025;

/** A figure on the data, and on each resample of it. Null is a figure that is undefined. */
export interface Resampled {
  value: number | null;
  draws: (number | null)[];
}

/** For each resample, the indexes of the units drawn. Fewer than two units give none, and so no interval. */
export function resamples(units: number, seed: number): number[][] {
  const random = seededRandom(seed);
  const draw = (): number[] => Array.from({ length: units }, () => randomBelow(random, units));
  return Array.from({ length: units < 2 ? 0 : RESAMPLES }, draw);
}

function quantile(sorted: readonly number[], share: number): number {
  const place = share * (sorted.length - 1);
  const [below, above] = [sorted[Math.floor(place)]!, sorted[Math.ceil(place)]!];
  return below + (above - below) * (place % 1);
}

/** A figure with its 95% interval. */
export function estimate({ value, draws }: Resampled): Estimate {
  const sorted = draws.filter((draw) => draw !== null).sort((a, b) => a - b);
  if (value === null || sorted.length === 0) return { value, low: null, high: null };
  return { value, low: quantile(sorted, TAIL), high: quantile(sorted, 1 - TAIL) };
}

/** `ours` less `theirs`. Both must come from the same resamples. */
export function pairedDifference(ours: Resampled, theirs: Resampled): Estimate {
  const less = (a: number | null, b: number | null = null): number | null => (a === null || b === null ? null : a - b);
  return estimate({
    value: less(ours.value, theirs.value),
    draws: ours.draws.map((draw, index) => less(draw, theirs.draws[index])),
  });
}
