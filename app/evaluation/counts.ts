import type { Counts, Prf } from '../model/scores.ts';

/** An item that a list repeats counts each time, as it does in the official scorer. */
export function compare<Item>(gold: readonly Item[], system: readonly Item[]): Counts {
  const [wanted, given] = [new Set(gold), new Set(system)];
  const tp = gold.filter((item) => given.has(item)).length;
  return { tp, fp: system.filter((item) => !wanted.has(item)).length, fn: gold.length - tp };
}

export function pooled(counts: readonly Counts[]): Counts {
  const total = { tp: 0, fp: 0, fn: 0 };
  for (const { tp, fp, fn } of counts) {
    total.tp += tp;
    total.fp += fp;
    total.fn += fn;
  }
  return total;
}

export function harmonic(precision: number, recall: number): Prf {
  return { precision, recall, f1: precision + recall === 0 ? 0 : (2 * precision * recall) / (precision + recall) };
}

/** 0/0 is 0, as in the shared task's scorers: a system that answers nothing has no precision to its credit. */
export function prf({ tp, fp, fn }: Counts): Prf {
  return harmonic(tp === 0 ? 0 : tp / (tp + fp), tp === 0 ? 0 : tp / (tp + fn));
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number | null {
  return values.length === 0 ? null : sum(values) / values.length;
}

/** Each of the three is averaged on its own. */
export function meanPrf(scores: readonly Prf[]): Prf {
  const average = (key: keyof Prf): number => mean(scores.map((score) => score[key])) ?? 0;
  return { precision: average('precision'), recall: average('recall'), f1: average('f1') };
}
