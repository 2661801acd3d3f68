import type { Command } from 'commander';
import { STAGES, type MethodInfo } from '../../../app/model/recipe.ts';
import type { MethodFlags } from '../../services/engine/chosen-engine.ts';
import { loadInputs } from '../../services/import/import-inputs.ts';
import { describeMethods, PROPOSAL_STAGES } from '../../services/proposals/method-list.ts';
import { writeModel, writeRun } from '../../services/proposals/run.ts';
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

interface Options extends MethodFlags {
  method?: string;
  out: string;
  useAnswers?: boolean;
  json?: boolean;
}

function addMethodOptions(command: Command): Command {
  command.addOption(methodOption('--method <id>', 'context')).addOption(methodOption('--facets <id>', 'facets'));
  return addMethodSettings(command).option('--json', 'print JSON');
}

function propose(inputs: string[], options: Options, command: Command): Promise<void> {
  const flags = { ...options, context: options.method };
  checkMethodFlags(command, flags, PROPOSAL_STAGES);
  return withWorkspace({ inputs: pathsRead(inputs, flags) }, async (workspace, job) => {
    warnOf((await loadInputs(workspace, inputs, job)).notices);
    const engine = await chosenEngine(workspace, flags, PROPOSAL_STAGES, job);
    const run = await writeRun(workspace, engine, options, job);
    for (const warning of run.warnings) warn(warning);
    const { context, facets } = engine.recipe;
    const learnt = options.useAnswers ? `, after learning from ${run.answersUsed} answers` : '';
    printResult(
      options,
      { ...run, out: options.out, recipe: { context, facets } },
      `Proposed with ${context.method} and ${facets.method}${learnt}.\n` +
        `topics      ${run.topics}\ncitances    ${run.citances}\nwritten to  ${options.out}`,
    );
  });
}

function train(inputs: string[], options: Options, command: Command): Promise<void> {
  const flags = { ...options, context: options.method };
  checkMethodFlags(command, flags, STAGES);
  return withWorkspace({ inputs: pathsRead(inputs, flags) }, async (workspace, job) => {
    warnOf((await loadInputs(workspace, inputs, job)).notices);
    const { card, weights, warnings } = await writeModel(workspace, flags, options.out, job);
    for (const warning of warnings) warn(warning);
    const trained = Object.keys(weights);
    printResult(
      options,
      { out: options.out, trained, topics: card.works.length, ...card },
      `Trained ${trained.join(', ') || 'nothing: these methods need no training'}.\n` +
        `topics      ${card.works.length}\nanswers     ${card.answers}\nwritten to  ${options.out}`,
    );
  });
}

function methodText({ id, label, description, source, isDefault, trainable, starter, params }: MethodInfo): string {
  const training = starter ? 'trainable, with bundled weights' : trainable && 'needs --train or --model';
  const notes = [isDefault && 'the default', training].filter(Boolean).join('; ');
  const settings = Object.entries(params.properties ?? {}).map(
    ([key, param]) => `    ${`${key}=${String(param.default)}`.padEnd(26)} ${param.description ?? ''}`,
  );
  return [`${id}: ${label}${notes && ` (${notes})`}`, `  ${description}`, `  ${source}`, ...settings].join('\n');
}

function listMethods(options: { json?: boolean }): void {
  const methods = describeMethods();
  const stages = [...Map.groupBy(methods, ({ stage }) => stage)];
  const text = stages.flatMap(([stage, own]) => [stage.toUpperCase(), ...own.map(methodText)]).join('\n\n');
  printResult(options, methods, text);
}

export function addProposalsCommands(program: Command): void {
  const proposing = program
    .command('propose')
    .description('propose cited sentences and a facet for every citance')
    .argument('<input...>')
    .requiredOption('--out <folder>', 'where to write Task1/TOPIC.csv')
    .option('--use-answers', 'learn from the answered citances, and propose only for the others');
  addMethodOptions(addModelOptions(proposing)).action(propose);

  const training = program
    .command('train')
    .description('train a model, from zero, on answered topics')
    .argument('<input...>')
    .requiredOption('--out <model>', 'the model file to write');
  addMethodOptions(training).addOption(methodOption('--summary <id>', 'summary')).action(train);

  program
    .command('methods')
    .description('list every method with its source and parameters')
    .option('--json', 'print JSON')
    .action(listMethods);
}
