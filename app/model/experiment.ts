import { z } from 'zod';
import type { Facet } from './facets.ts';
import { DEFAULT_SEED, type Recipe } from './recipe.ts';
import type { Estimate } from './scores.ts';
import { SUMMARY_TARGETS, USUAL_WORDS } from './summary.ts';

/** What an experiment tries, and how. Each key is a flag of `citespan experiment`, so both give the same numbers. */
export const designSchema = z.object({
  /** Ids of any stage. A stage with none gets its default, and summaries are scored only if a summarizer is named. */
  methods: z.array(z.string()).default([]),
  /** `key=value`, or `key=a,b,c` for a sweep. */
  settings: z.array(z.string()).default([]),
  folds: z.int().min(2).default(10),
  /** Ids of topics to score on, after training on the others. They take the place of folds. */
  holdOut: z.array(z.string()).default([]),
  /** Each seed deals the folds anew, and the figures are pooled over all. */
  seeds: z
    .array(z.int().nonnegative())
    .min(1)
    .overwrite((seeds) => [...new Set(seeds)])
    .default([DEFAULT_SEED]),
  replay: z.boolean().default(false),
  curve: z.boolean().default(false),
  corrections: z.boolean().default(false),
  /** Kinds of reference summary. None means every kind that the test topics have. */
  targets: z.array(z.enum(SUMMARY_TARGETS)).default([]),
  words: z.int().positive().default(USUAL_WORDS),
});
export type Design = z.infer<typeof designSchema>;

export interface Confusion {
  gold: Facet;
  given: Facet;
  count: number;
}

export interface FeatureWeight {
  feature: string;
  weight: number;
  /** In plain words, where the name is not. */
  meaning?: string;
}

/** The answers for which a method gave its five best sentences a chance between `from` and `to`. */
export interface CalibrationBand {
  from: number;
  to: number;
  answers: number;
  /** The mean of those chances. */
  chance: number;
  /** How often one of the five was right. */
  hit: Estimate;
}

/** What corrections start from: a model file, the bundled weights, or weights trained on the named papers. */
export type StarterOrigin = 'model' | 'bundled' | 'training set' | 'other papers';

/** Which line of which table. */
export interface RowLabel {
  stage: 'spans' | 'facets' | 'questions' | 'summaries' | 'corrections';
  name: string;
  /** For facets, the spans that were classified; for summaries, the kind of reference; for corrections, the method. */
  on?: string;
  /** For corrections, how many answers were learnt from. */
  answers?: number;
  /** The row with the same `on` that this one is compared with. */
  against?: string;
  /** The methods that made it. People and other people's runs have none. */
  recipe?: Partial<Recipe>;
}

export interface ResultRow extends RowLabel {
  topics: number;
  /** By measure, such as `spans.f1` or `hit@5`. */
  scores: Record<string, Estimate>;
  /** The scores less those of the row `against`, paired by topic. */
  differences?: Record<string, Estimate>;
  /** Span scores if the best `top` sentences were always proposed. */
  cutOffs?: { top: number; precision: number; recall: number; f1: number }[];
  /** Span F1 after training on so many topics. */
  curve?: { topics: number; f1: Estimate }[];
  calibration?: CalibrationBand[];
  /** Means over the folds. */
  weights?: FeatureWeight[];
  confusions?: Confusion[];
}

export interface ExperimentResult {
  /** What repeats it. */
  command: string;
  /** What was scored. */
  data: { topics: number; citances: number; answers: number };
  split: { kind: 'folds' | 'fixed'; seeds: number[]; testTopics: string[][] };
  words: number;
  spans: ResultRow[];
  facets: ResultRow[];
  /** Where the topics have answers to further questions. Each row is `on` one. */
  questions?: ResultRow[];
  summaries: ResultRow[];
  /** Scores on other papers after so many answers, each against its starter. */
  corrections?: { starter: StarterOrigin; rows: ResultRow[] };
}

/** A citance that was scored, with the span rows that found a gold sentence for it. */
export interface ScoredCitance {
  topic: string;
  citance: string;
  text: string;
  foundBy: string[];
}

export const GOLD_SPANS = 'gold spans';
export const ANNOTATORS = 'annotators';
/** Ends the name of a row whose methods saw the paper's earlier answers. */
export const REPLAYED = ' + replay';
