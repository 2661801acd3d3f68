import type { Agreement, Figure } from '../../model/agreement.ts';
import { estimate, resamples } from '../bootstrap.ts';
import type { Coefficient } from './coefficient.ts';
import { placesOf } from './items.ts';

/** With fewer topics, draws of topics are too coarse for an interval, so citances are drawn instead. */
const FEWEST_TOPICS = 10;
const SEED = 1;

interface Unit {
  place: number;
  topic: string;
}

export function resampledUnit(units: readonly Unit[]): Agreement['resampled'] {
  return new Set(units.map(({ topic }) => topic)).size < FEWEST_TOPICS ? 'citances' : 'topics';
}

/** A coefficient of the units, and why it would be undefined though there are some. */
export type Measured = readonly [coefficient: Coefficient, reason?: string];

/** Each coefficient with its interval, all from the same draws. `noUnits` is the reason where there is nothing to count. */
export function figuresOf<Name extends string>(
  units: readonly Unit[],
  measured: Record<Name, Measured>,
  noUnits: string,
  resampled = resampledUnit(units),
): Record<Name, Figure> {
  const groups = [
    ...Map.groupBy(units.keys(), (index) => units[index]![resampled === 'topics' ? 'topic' : 'place']).values(),
  ];
  const entries = Object.entries<Measured>(measured);
  const weights = new Float64Array(units.length).fill(1);
  const evaluate = (): (number | null)[] =>
    entries.map(([, [coefficient]]) => coefficient(weights)).map((value) => (Number.isFinite(value) ? value : null));
  const values = evaluate();
  const draws = resamples(groups.length, SEED).map((drawn) => {
    weights.fill(0);
    for (const group of drawn) for (const unit of groups[group]!) weights[unit]!++;
    return evaluate();
  });

  const behind = placesOf(units);
  const figures = entries.map(([name, [, why = noUnits]], index): [string, Figure] => {
    const { value, low, high } = estimate({ value: values[index]!, draws: draws.map((draw) => draw[index]!) });
    const reason = value !== null ? null : units.length > 0 ? why : noUnits;
    return [
      name,
      { value, reason, n: units.length, interval: low === null || high === null ? null : [low, high], behind },
    ];
  });
  return Object.fromEntries(figures) as Record<Name, Figure>;
}
