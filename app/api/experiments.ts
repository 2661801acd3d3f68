import { z } from 'zod';
import { designSchema, type ExperimentResult, type ScoredCitance } from '../model/experiment.ts';
import { recipeSchema, type MethodInfo, type Recipe } from '../model/recipe.ts';
import type { Notice } from '../model/refusal.ts';
import type { RunScores } from '../model/scores.ts';
import { chosenPath, request } from './request.ts';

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
}

export interface KeptRun extends Remarks {
  result: ExperimentResult;
  citances: ScoredCitance[];
}

export interface ExperimentsOverview {
  methods: MethodInfo[];
  /** What drives the proposals now. */
  active: Recipe;
  /** Newest first. */
  runs: RunCard[];
}

export const TABLE_FORMATS = ['csv', 'md', 'tex'] as const;

const run = { id: z.string() };

export const experimentRequests = {
  'experiments.overview': request({}).replies<ExperimentsOverview>(),
  /** Runs an experiment on the project's answers, and keeps it. */
  'experiments.run': request({
    design: designSchema,
    test: z.array(chosenPath),
    runs: z.array(chosenPath),
  }).replies<RunCard>(),
  'experiments.kept': request(run).replies<KeptRun>(),
  'experiments.remove': request(run).replies(),
  /** CSV holds the one table that is named; the other formats hold them all. */
  'experiments.export': request({
    ...run,
    format: z.enum(TABLE_FORMATS),
    table: z.string(),
    path: chosenPath,
  }).replies(),
  /** Scores someone's run against the project's answers. */
  'experiments.score': request({ system: chosenPath }).replies<Remarks & { scores: RunScores }>(),
  /** Changes these stages of the recipe that drives the proposals. */
  'experiments.use': request({ recipe: recipeSchema.partial() }).replies(),
};
