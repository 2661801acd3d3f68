import { Option, type Command } from 'commander';
import { plainTable } from '../../../app/formats/tables/write-tables.ts';
import { designSchema } from '../../../app/model/experiment.ts';
import { SUMMARY_TARGETS } from '../../../app/model/summary.ts';
import { experimentTables, scoreTables, setUpText } from '../../../app/reports/result-tables.ts';
import { experiment, score, type ExperimentResult } from '../../library/index.ts';
import { addResources, methodOption } from '../method-flags.ts';
import { number, repeated, runs } from '../runs.ts';

const DEFAULTS = designSchema.parse({});

/** The figures for each facet and each band of chances are left to the files. */
function experimentText(result: ExperimentResult): string {
  const tables = experimentTables(result).filter(({ id }) => id !== 'each-facet' && id !== 'calibration');
  return [setUpText(result), ...tables.map(plainTable), `To repeat it: ${result.command}`].join('\n\n');
}

export function addExperimentsCommands(program: Command): void {
  const scoring = program
    .command('score')
    .description("score anyone's run, both per citance and as the official scorer does")
    .argument('<gold>', 'a folder with Task1 or Task2, topics, or a project')
    .argument('<system>', 'a file of rankings, or a folder or ZIP with that, Task1 or Task2');
  runs(scoring, score, (scores) => scoreTables(scores).map(plainTable).join('\n\n'));

  const experimenting = program
    .command('experiment')
    .description('train and score methods, in folds of topics or on a test set')
    .argument('<inputs...>', 'topics with answers')
    .option('--method <id...>', 'contextualizers and summarizers; the first contextualizer is the baseline')
    .addOption(methodOption('--facets <id...>', 'facets'))
    .option('--set <key=value>', 'a parameter, or a sweep such as bm25.k1=0.9,1.2; repeat it for more', repeated)
    .option('--folds <number>', `how many folds, by cited paper (default: ${DEFAULTS.folds})`, number)
    .option('--test <input...>', 'train on the inputs and score on these')
    .option('--hold-out <topic...>', 'score on these topics of the inputs, and train on the others')
    .option('--seed <number>', `or several, as 1,2,3, to pool (default: ${DEFAULTS.seeds.join()})`, (list) =>
      list.split(',').map(number),
    )
    .option('--replay', "also measure learning from each paper's earlier answers")
    .option('--curve', 'also measure the learning curve')
    .option('--corrections', 'also measure how far answers in some papers help on others')
    .addOption(new Option('--target <kind...>', 'reference summaries (default: all)').choices(SUMMARY_TARGETS))
    .option('--words <number>', `the most words in a summary (default: ${DEFAULTS.words})`, number)
    .option('--run <path...>', "other people's runs, to stand in the same tables")
    .option('--recipe <file>', 'methods and parameters as JSON')
    .option('--model <file>', 'score this model and do not train its methods; refused if it saw a test paper')
    .option('--threads <number>', 'the most threads to use (default: one for each core)', number)
    .option('--out <folder>', 'keep the tables and predictions here');
  runs(addResources(experimenting), experiment, experimentText);
}
