import type { Weights } from '../methods/pipeline.ts';
import type { Submission } from '../model/answer-sheet.ts';
import type { Design, FeatureWeight, RowLabel, StarterOrigin } from '../model/experiment.ts';
import type { SummaryTarget } from '../model/summary.ts';
import type { LabelledTopic } from '../model/topic.ts';
import type { Picked } from './cases.ts';
import type { Fold } from './folds.ts';
import type { Tally } from './tally.ts';
import type { Variant, Variants } from './variants.ts';

/** Someone's finished run. */
export interface OutsideRun extends Submission {
  name: string;
}

/** Topic ids. No paper is in two of the lists. */
export interface CorrectionRound {
  fold: number;
  /** What a starter that is not given is trained on. Null stands for the fold's training set. */
  training: string[] | null;
  /** In the order in which they are answered. */
  answered: string[];
  test: string[];
}

export interface Corrections {
  origin: StarterOrigin;
  /** The given starters' weights, by the name of the variant. */
  starter: Weights;
  rounds: CorrectionRound[];
  /** The numbers of answers that every round reaches. */
  points: number[];
}

/** An experiment as plain data, with everything decided. */
export interface Plan extends Pick<Design, 'replay' | 'curve' | 'words'> {
  topics: LabelledTopic[];
  /** The folds of every seed. */
  folds: (Fold & { seed: number })[];
  variants: Variants;
  /** Those of a model that has seen no test paper. The methods that it holds are not trained. */
  weights: Weights;
  runs: OutsideRun[];
  targets: SummaryTarget[];
  corrections?: Corrections;
}

/** Where the spans of a trial come from. */
type Origin =
  | { kind: 'annotators' }
  | { kind: 'method'; variant: Variant }
  | { kind: 'corrections' }
  | { kind: 'run'; index: number }
  /** What needs no proposals: facets on gold spans, and summaries that ignore citances' spans. */
  | { kind: 'none' };

/** The unit of work. Its outcomes depend on the plan alone, and not on the thread or on the trials before it. */
export interface Trial {
  fold: number;
  source: Origin;
}

/** What one row of a table got on one topic. */
export interface Outcome {
  row: RowLabel;
  topic: string;
  tally: Tally;
  /** One for each citance. */
  answers?: Picked[];
  summary?: string;
  weights?: FeatureWeight[];
}

/** Fold by fold, so that neighbouring trials share the fold's facet classifiers. */
export function trialsOf({ folds, variants, runs, corrections }: Plan): Trial[] {
  const sources: Origin[] = [
    { kind: 'annotators' },
    ...variants.context.map((variant) => ({ kind: 'method' as const, variant })),
    ...runs.map((_, index) => ({ kind: 'run' as const, index })),
    { kind: 'none' },
    ...(corrections ? [{ kind: 'corrections' as const }] : []),
  ];
  return folds.flatMap((_, fold) => sources.map((source) => ({ fold, source })));
}
