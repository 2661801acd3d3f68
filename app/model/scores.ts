/** Fractions from 0 to 1. */
export interface Prf {
  precision: number;
  recall: number;
  f1: number;
}

/** True positives, false positives and false negatives. */
export interface Counts {
  tp: number;
  fp: number;
  fn: number;
}

/** The micro averages, with the macro ones and the pooled counts behind them. */
export interface Overlap extends Prf {
  macro: Prf;
  counts: Counts;
}

/** What stands for an overlap that has no gold answer to be measured on. */
export const NO_OVERLAP = { precision: null, recall: null, f1: null };
type Measured = Overlap | typeof NO_OVERLAP;

export interface PerCitanceScores {
  spans: Measured;
  /** Whatever the span. */
  facets: Measured;
  /** A facet is right only on a span that shares a sentence with the gold one. */
  facetsGivenSpan: Measured;
}

/** Means over topics, each against all its references together. */
export type SummaryScores = Record<RougeMeasure, Prf> & { topics: number };

export const RANK_CUT_OFFS = [1, 5, 10, 20];

/** Means over the gold answers that have spans. The last two are keyed by cut-off. */
export interface RankingScores {
  mrr: number | null;
  hitAt: Record<string, number | null>;
  recallAt: Record<string, number | null>;
}

/** What `citespan score` reports. The first two need Task 1 answers on both sides, and `rouge` needs summaries. */
export interface RunScores {
  official: { spans: Measured; facets: Measured };
  perCitance: PerCitanceScores;
  /** For a run with rankings. */
  ranking?: RankingScores;
  /** By kind of reference summary. */
  rouge?: Record<string, SummaryScores>;
}

/** A figure with its 95% interval. What is undefined is null. */
export interface Estimate {
  value: number | null;
  low: number | null;
  high: number | null;
}

export const ROUGE_MEASURES = ['rouge1', 'rouge2', 'rouge3', 'rougeL', 'rougeSU4', 'rougeSU*'] as const;
export type RougeMeasure = (typeof ROUGE_MEASURES)[number];

/** Three decimals, or a dash. A difference is `signed`. */
export function scoreText(value: number | null, signed = false): string {
  if (value === null) return '–';
  const text = Math.abs(value).toFixed(3);
  return `${value < 0 && Number(text) > 0 ? '-' : signed ? '+' : ''}${text}`;
}

export function intervalText({ low, high }: Estimate, signed = false): string {
  return low === null ? '' : `[${scoreText(low, signed)}, ${scoreText(high, signed)}]`;
}

export function estimateText(estimate: Estimate, signed = false): string {
  return `${scoreText(estimate.value, signed)} ${intervalText(estimate, signed)}`.trimEnd();
}
