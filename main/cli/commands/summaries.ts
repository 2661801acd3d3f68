import { InvalidArgumentError, Option, type Command } from 'commander';
import { SUMMARY_FORMATS, SUMMARY_TARGETS, USUAL_WORDS } from '../../../app/model/summary.ts';
import type { MethodFlags } from '../../services/engine/chosen-engine.ts';
import { loadInputs } from '../../services/import/import-inputs.ts';
import { summaryStages, writeSummaries, type SummaryOptions } from '../../services/summaries/run.ts';
import {
  addMethodSettings,
  addModelOptions,
  checkMethodFlags,
  chosenEngine,
  methodOption,
  pathsRead,
} from '../method-flags.ts';
import { printResult, warn, warnOf } from '../terminal.ts';
import { withWorkspace } from '../with-workspace.ts';

interface Options extends MethodFlags, SummaryOptions {
  method?: string;
  json?: boolean;
}

function parseWords(written: string): number {
  if (!/^0*[1-9]\d{0,8}$/.test(written)) throw new InvalidArgumentError('Give a whole number from 1 up.');
  return Number(written);
}

function summarize(inputs: string[], options: Options, command: Command): Promise<void> {
  const flags = { ...options, summary: options.method };
  const stages = summaryStages(options.method, options.format);
  checkMethodFlags(command, flags, stages);
  return withWorkspace({ inputs: pathsRead(inputs, flags) }, async (workspace, job) => {
    warnOf((await loadInputs(workspace, inputs, job)).notices);
    const engine = await chosenEngine(workspace, flags, stages, job);
    const { warnings, ...run } = await writeSummaries(workspace, engine, options, job);
    for (const warning of warnings) warn(warning);
    const { out, words, target, format } = options;
    const recipe = Object.fromEntries(stages.map((stage) => [stage, engine.recipe[stage]]));
    const answers = options.useAnswers ? `, from ${run.answersUsed} answers` : '';
    printResult(
      options,
      { topics: run.summaries.length, out, words, target, format, recipe, ...run },
      `Summarized with ${engine.recipe.summary.method}${answers}.\n` +
        `topics      ${run.summaries.length}\nword limit  ${words}\nwritten to  ${out}`,
    );
  });
}

export function addSummariesCommands(program: Command): void {
  const summarizing = program
    .command('summarize')
    .description('summarize each reference paper by what its citances cite')
    .argument('<input...>')
    .requiredOption('--out <folder>', 'where to write Task2/TOPIC.system.txt')
    .addOption(methodOption('--method <id>', 'summary'))
    .option('--words <number>', 'the most words, counted between white space', parseWords, USUAL_WORDS)
    .addOption(new Option('--target <kind>', 'what "learned" aims at').choices(SUMMARY_TARGETS).default('human'))
    .addOption(new Option('--format <format>', 'md and html add the citances').choices(SUMMARY_FORMATS).default('txt'))
    .option('--use-answers', 'use the answers in the input, and proposals only for the other citances')
    .addOption(methodOption('--context <id>', 'context'))
    .addOption(methodOption('--facets <id>', 'facets'));
  addMethodSettings(addModelOptions(summarizing)).option('--json', 'print JSON').action(summarize);
}
