import { NO_OVERLAP, type Counts, type Prf } from '../model/scores.ts';
import type { Resampled } from './bootstrap.ts';
import { prf } from './counts.ts';

/** Sums by name. Every figure is a function of such sums, so topics are pooled and resampled by adding them. */
export type Tally = Map<string, number>;

/** Figures by name; null where one is undefined. */
export type Figures = Record<string, number | null>;

export function add(tally: Tally, name: string, amount: number): void {
  tally.set(name, (tally.get(name) ?? 0) + amount);
}

export function addCounts(tally: Tally, name: string, { tp, fp, fn }: Counts): void {
  add(tally, `${name}.tp`, tp);
  add(tally, `${name}.fp`, fp);
  add(tally, `${name}.fn`, fn);
}

export function countsIn(tally: Tally, name: string): Counts {
  const count = (part: string): number => tally.get(`${name}.${part}`) ?? 0;
  return { tp: count('tp'), fp: count('fp'), fn: count('fn') };
}

/** `name.precision`, `name.recall` and `name.f1` of pooled counts. */
export function microFigures(tally: Tally, name: string): Figures {
  const counts = countsIn(tally, name);
  const scores = counts.tp + counts.fn > 0 ? prf(counts) : NO_OVERLAP;
  return Object.fromEntries(Object.entries(scores).map(([part, score]) => [`${name}.${part}`, score]));
}

/** Adds one item to a mean. */
export function addToMean(tally: Tally, name: string, value: number | boolean): void {
  add(tally, `${name}.sum`, Number(value));
  add(tally, `${name}.items`, 1);
}

export function addToMeans(tally: Tally, name: string, { precision, recall, f1 }: Prf): void {
  addToMean(tally, `${name}.precision`, precision);
  addToMean(tally, `${name}.recall`, recall);
  addToMean(tally, `${name}.f1`, f1);
}

/** Every mean that has an item, under its name. */
export function meanFigures(tally: Tally): Figures {
  const figures: Figures = {};
  for (const [key, items] of tally) {
    const name = key.slice(0, -'.items'.length);
    if (key.endsWith('.items') && items > 0) figures[name] = tally.get(`${name}.sum`)! / items;
  }
  return figures;
}

export function total(tallies: readonly Tally[]): Tally {
  const sums: Tally = new Map();
  for (const tally of tallies) for (const [name, amount] of tally) add(sums, name, amount);
  return sums;
}

/** Every figure on the topics together, and on each resample of them. */
export function resampleFigures(
  topics: readonly Tally[],
  figuresOf: (tally: Tally) => Figures,
  resamples: readonly number[][],
): Map<string, Resampled> {
  const whole = total(topics);
  const columns = [...whole.keys()].map((name) => ({
    name,
    amounts: Float64Array.from(topics, (tally) => tally.get(name) ?? 0),
  }));
  const drawn = resamples.map((indexes) => {
    const sums: Tally = new Map();
    for (const { name, amounts } of columns) {
      let sum = 0;
      for (const index of indexes) sum += amounts[index]!;
      sums.set(name, sum);
    }
    return figuresOf(sums);
  });
  return new Map(
    Object.entries(figuresOf(whole)).map(([name, value]) => [
      name,
      { value, draws: drawn.map((figures) => figures[name] ?? null) },
    ]),
  );
}
