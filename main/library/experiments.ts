import { z } from 'zod';
import { variantsOf } from '../../app/evaluation/variants.ts';
import { designSchema, type ExperimentResult } from '../../app/model/experiment.ts';
import { ownResources, resourcesIn } from '../../app/model/resources.ts';
import type { RunScores } from '../../app/model/scores.ts';
import { SUMMARY_TARGETS } from '../../app/model/summary.ts';
import type { Experiment } from '../services/experiments/make-plan.ts';
import { experimentFiles } from '../services/experiments/outputs.ts';
import { topicSetOf } from '../services/experiments/read-topics.ts';
import { runExperiment, type Finished } from '../services/experiments/run-experiment.ts';
import { scoreFiles } from '../services/experiments/score.ts';
import { loadInputs } from '../services/import/import-inputs.ts';
import { writeIntoFolder } from '../services/outputs/write.ts';
import { checkUsage, command, oneOrMore, paths, wholeNumber, wrongUsage } from './command.ts';
import type { Hooks } from './hooks.ts';
import { withWorkspace } from './with-workspace.ts';

const scoreOptions = z.strictObject({
  /** A folder with Task1 or Task2, topics, or a project. */
  gold: z.string(),
  /** A file of rankings, or a folder or ZIP with that, Task1 or Task2. */
  system: z.string(),
});
export type ScoreOptions = z.input<typeof scoreOptions> & Hooks;

/** Scores anyone's run, both per citance and as the official scorer does. */
export function score(options: ScoreOptions): Promise<RunScores> {
  return command(scoreOptions, options, async ({ gold, system }, call) => {
    const scored = await withWorkspace({}, (workspace) => scoreFiles(workspace, gold, system, call));
    call.notify(scored.notices);
    call.warn(scored.warnings);
    return scored.scores;
  });
}

const experimentOptions = z.strictObject({
  /** Topics with answers. */
  inputs: paths,
  /** Ids of contextualizers and summarizers. The first contextualizer is the baseline. */
  method: oneOrMore(z.string()).default([]),
  /** Ids of facet classifiers. */
  facets: oneOrMore(z.string()).default([]),
  /** Parameters as `key=value`, or sweeps such as `bm25.k1=0.9,1.2`. */
  set: oneOrMore(z.string()).optional(),
  /** How many folds, by cited paper. */
  folds: wholeNumber(2).optional(),
  /** Train on the inputs and score on these. */
  test: paths.optional(),
  /** Score on these topics of the inputs, and train on the others. */
  holdOut: oneOrMore(z.string()).optional(),
  /** Several seeds are pooled. */
  seed: oneOrMore(wholeNumber(0)).optional(),
  /** Also measure learning from each paper's earlier answers. */
  replay: z.boolean().optional(),
  /** Also measure the learning curve. */
  curve: z.boolean().optional(),
  /** Also measure how far corrections in some papers help on others. */
  corrections: z.boolean().optional(),
  /** The kinds of reference summary; by default all. */
  target: oneOrMore(z.enum(SUMMARY_TARGETS)).optional(),
  /** The most words in a summary. */
  words: wholeNumber(1).optional(),
  /** Other people's runs, to stand in the same tables. */
  run: paths.optional(),
  /** A JSON file of methods and parameters. */
  recipe: z.string().optional(),
  /** Score this model and do not train its methods. It is refused if it saw a test paper. */
  model: z.string().optional(),
  ...ownResources.shape,
  /** The most threads to use. */
  threads: wholeNumber(1).optional(),
  /** A folder to keep the tables and predictions in. */
  out: z.string().optional(),
});
export type ExperimentOptions = z.input<typeof experimentOptions> & Hooks;

function experimentOf(given: z.output<typeof experimentOptions>): Experiment {
  const { method, facets, set: settings, seed: seeds, target: targets, run: runs, ...rest } = given;
  const splits = (['folds', 'test', 'holdOut'] as const).filter((name) => given[name] !== undefined);
  if (splits.length > 1) throw wrongUsage('Choose one way to split the topics.', ...splits);
  const methods = [...method.flatMap((ids) => ids.split(',')), ...facets];
  const design = designSchema.parse({ ...rest, methods, settings, seeds, targets });
  // A recipe or a model brings its own methods, so their parameters can only be checked once it is read.
  checkUsage(() => variantsOf((given.recipe ?? given.model) ? { methods, settings: [] } : design));
  return { ...rest, ...design, runs };
}

/** Trains and scores methods, in folds of topics or on a test set. */
export function experiment(options: ExperimentOptions): Promise<ExperimentResult> {
  return command(experimentOptions, options, ({ out, threads, ...given }, call) => {
    const asked = experimentOf(given);
    const { inputs, test = [], runs = [], recipe = [], model = [] } = asked;
    const read = [inputs, test, runs, recipe, model, Object.values(resourcesIn(asked))].flat();
    return withWorkspace({ inputs: read }, async (workspace) => {
      call.notify((await loadInputs(workspace, inputs, call)).notices);
      const run = (): Promise<Finished> => runExperiment(workspace, topicSetOf(workspace.store), asked, call, threads);
      const destination = { by: 'experiment', run: true, signal: call.signal };
      const { result: finished, warnings } =
        out === undefined
          ? { result: await run(), warnings: [] }
          : await writeIntoFolder(workspace, { ...destination, path: out }, async (draft) => {
              const result = await run();
              await draft.add(experimentFiles(result));
              return result;
            });
      call.notify(finished.notices);
      call.warn([...finished.warnings, ...warnings]);
      return finished.result;
    });
  });
}
