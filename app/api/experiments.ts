import { z } from 'zod';
import { designSchema, type Design, type ExperimentResult, type ScoredCitance } from '../model/experiment.ts';
import { recipeSchema, type MethodInfo, type Recipe, type Stage } from '../model/recipe.ts';
import type { Notice } from '../model/refusal.ts';
import type { RunScores } from '../model/scores.ts';
import { chosenPath, request, type Written } from './request.ts';

/** What is worth knowing about the inputs. */
export interface Remarks {
  notices: Notice[];
  warnings: string[];
}

export interface RunCard {
  id: string;
  at: string;
  /** The methods that it tried. */
  title: string;
  /** What it was measured on. */
  setUp: string;
}

export interface KeptRun extends Remarks {
  design: Design;
  result: ExperimentResult;
  citances: ScoredCitance[];
  /** Stands for the answers that the project had. */
  answers: string;
}

export interface ExperimentsOverview {
  methods: MethodInfo[];
  /** What drives the proposals now. */
  active: Recipe;
  /** Newest first. */
  runs: RunCard[];
}

const TABLE_FORMATS = ['tex', 'md', 'csv'] as const;
export type TableFormat = (typeof TABLE_FORMATS)[number];

const run = { id: z.string() };

export const experimentRequests = {
  'experiments.overview': request({}).replies<ExperimentsOverview>(),
  /** The names of the variants that a design would try. It refuses a wrong parameter, as a run would. */
  'experiments.variants': request({ design: designSchema }).replies<Record<Stage, string[]>>(),
  /** Runs an experiment on the project's answers, and keeps it. */
  'experiments.run': request({
    design: designSchema,
    test: z.array(chosenPath),
    runs: z.array(chosenPath),
  }).replies<RunCard>(),
  /** A run is `outdated` once the project's answers have changed. */
  'experiments.kept': request(run).replies<KeptRun & { outdated: boolean }>(),
  'experiments.remove': request(run).replies(),
  /** CSV holds the one table that is named; the other formats hold them all. */
  'experiments.tables': request({ ...run, format: z.enum(TABLE_FORMATS), table: z.string() }).replies<string>(),
  /** Writes tables or a plot. */
  'experiments.save': request({ text: z.string(), path: chosenPath }).replies<Written>(),
  /** Scores someone's run against the project's answers. */
  'experiments.score': request({ system: chosenPath }).replies<Remarks & { scores: RunScores }>(),
  /** Changes these stages of the recipe that drives the proposals. */
  'experiments.use': request({ recipe: recipeSchema.partial() }).replies(),
};
