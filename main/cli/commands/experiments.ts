import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Remarks } from '../../../app/api/experiments.ts';
import { designSchema, type Design } from '../../../app/model/experiment.ts';
import { Refusal } from '../../../app/model/refusal.ts';
import { SUMMARY_TARGETS } from '../../../app/model/summary.ts';
import { checkDesign, type Experiment } from '../../services/experiments/make-plan.ts';
import { experimentFiles, resultText, scoresText } from '../../services/experiments/outputs.ts';
import { topicSetOf } from '../../services/experiments/read-topics.ts';
import { runExperiment, type Finished } from '../../services/experiments/run-experiment.ts';
import { scoreFiles } from '../../services/experiments/score.ts';
import { loadInputs } from '../../services/import/import-inputs.ts';
import { writeIntoFolder } from '../../services/outputs/write.ts';
import { methodOption, pathsRead } from '../method-flags.ts';
import { printResult, warn, warnOf } from '../terminal.ts';
import { withWorkspace } from '../with-workspace.ts';

interface ExperimentFlags extends Omit<Experiment, 'inputs' | 'methods' | 'settings' | 'seeds' | 'targets' | 'runs'> {
  method?: string[];
  facets?: string[];
  set?: string[];
  seed?: number[];
  target?: Design['targets'];
  run?: string[];
  threads?: number;
  out?: string;
  json?: boolean;
}

const DEFAULTS = designSchema.parse({});

const atLeast = (least: number) => (written: string) => {
  if (/^\d{1,9}$/.test(written) && Number(written) >= least) return Number(written);
  throw new InvalidArgumentError(`Give a whole number of at least ${least}.`);
};

function warnOfAll({ notices, warnings }: Remarks): void {
  warnOf(notices);
  for (const warning of warnings) warn(warning);
}

function experimentOf(inputs: string[], flags: ExperimentFlags, command: Command): Experiment {
  const { method = [], facets = [], set: settings, seed: seeds, target: targets, run: runs, ...rest } = flags;
  const methods = [...method.flatMap((ids) => ids.split(',')), ...facets];
  const design = designSchema.parse({ ...rest, methods, settings, seeds, targets });
  try {
    // A recipe or a model brings its own methods, so their parameters can only be checked once it is read.
    checkDesign((flags.recipe ?? flags.model) ? { methods, settings: [] } : design);
  } catch (error) {
    if (error instanceof Refusal) command.error(`error: ${error.message}`);
    throw error;
  }
  return { ...rest, ...design, inputs, runs };
}

function addExperimentCommand(program: Command): void {
  program
    .command('experiment')
    .description('train and score methods, in folds of topics or on a test set')
    .argument('<input...>', 'topics with answers')
    .option('--method <id...>', 'contextualizers and summarizers; the first contextualizer is the baseline')
    .addOption(methodOption('--facets <id...>', 'facets'))
    .option(
      '--set <key=value>',
      'a parameter, or a sweep such as bm25.k1=0.9,1.2; repeat it for more',
      (setting, earlier: string[] = []) => [...earlier, setting],
    )
    .option('--folds <number>', `how many folds, by cited paper (default: ${DEFAULTS.folds})`, atLeast(2))
    .addOption(new Option('--test <input...>', 'train on the inputs and score on these').conflicts('folds'))
    .addOption(
      new Option('--hold-out <topic...>', 'score on these topics of the inputs, and train on the others').conflicts([
        'folds',
        'test',
      ]),
    )
    .option('--seed <number>', `or several, as 1,2,3, to pool (default: ${DEFAULTS.seeds.join()})`, (list) =>
      list.split(',').map(atLeast(0)),
    )
    .option('--replay', "also measure learning from each paper's earlier answers")
    .option('--curve', 'also measure the learning curve')
    .addOption(new Option('--target <kind...>', 'reference summaries (default: all)').choices(SUMMARY_TARGETS))
    .option('--words <number>', `the most words in a summary (default: ${DEFAULTS.words})`, atLeast(1))
    .option('--run <path...>', "other people's runs, to stand in the same tables")
    .option('--recipe <file>', 'methods and parameters as JSON')
    .option('--model <file>', 'score this model and do not train its methods; refused if it saw a test paper')
    .option('--vectors <file>', 'word vectors in place of the bundled ones')
    .option('--lexicon <file>', 'an ontology or a list of synonyms in place of WordNet')
    .option('--threads <number>', 'the most threads to use (default: one for each core)', atLeast(1))
    .option('--out <folder>', 'keep the tables and predictions here')
    .option('--json', 'print JSON')
    .action((inputs: string[], flags: ExperimentFlags, command: Command) => {
      const experiment = experimentOf(inputs, flags, command);
      const { test = [], runs = [], recipe = [], model, vectors, lexicon } = experiment;
      const read = pathsRead([inputs, test, runs, recipe].flat(), { model, vectors, lexicon });
      return withWorkspace({ inputs: read }, async (workspace, job) => {
        warnOf((await loadInputs(workspace, inputs, job)).notices);
        const run = (): Promise<Finished> =>
          runExperiment(workspace, topicSetOf(workspace.store), experiment, job, flags.threads);
        const { result: finished, warnings } =
          flags.out === undefined
            ? { result: await run(), warnings: [] }
            : await writeIntoFolder(
                workspace,
                { path: flags.out, by: 'experiment', run: true, ...job },
                async (draft) => {
                  const result = await run();
                  await draft.add(experimentFiles(result));
                  return result;
                },
              );
        warnOfAll({ ...finished, warnings: [...finished.warnings, ...warnings] });
        printResult(flags, finished.result, resultText(finished.result));
      });
    });
}

export function addExperimentsCommands(program: Command): void {
  program
    .command('score')
    .description("score anyone's run, both per citance and as the official scorer does")
    .argument('<gold>', 'a folder with Task1 or Task2, topics, or a project')
    .argument('<system>', 'a folder or ZIP with Task1, Task2 or both')
    .option('--json', 'print JSON')
    .action((gold: string, system: string, flags: { json?: boolean }) =>
      withWorkspace({}, async (workspace, job) => {
        const { scores, ...remarks } = await scoreFiles(workspace, gold, system, job);
        warnOfAll(remarks);
        printResult(flags, scores, scoresText(scores));
      }),
    );
  addExperimentCommand(program);
}
