import { Option, type Command } from 'commander';
import { USUAL_DEPTH } from '../../../app/model/ranked-line.ts';
import {
  methods,
  propose,
  train,
  type MethodInfo,
  type ProposeOptions,
  type ProposeResult,
  type TrainResult,
  importProposals,
} from '../../library/index.ts';
import { addMethodSettings, addModelOptions, methodOption } from '../method-flags.ts';
import { countLines, number, runs } from '../runs.ts';

function proposeText(
  { recipe, topics, citances, answersUsed, out = '' }: ProposeResult,
  asked: ProposeOptions,
): string {
  const learnt = asked.useAnswers ? `, after learning from ${answersUsed} answers` : '';
  return [
    `Proposed with ${recipe.context.method} and ${recipe.facets.method}${learnt}.`,
    ...countLines({ topics, citances, 'written to': out }),
  ].join('\n');
}

function trainText({ trained, topics, answers, out }: TrainResult): string {
  return [
    `Trained ${trained.join(', ') || 'nothing: these methods need no training'}.`,
    ...countLines({ topics, answers, 'written to': out }),
  ].join('\n');
}

function methodText({ id, label, description, source, isDefault, trainable, starter, params }: MethodInfo): string {
  const training = starter ? 'trainable, with bundled weights' : trainable && 'needs --train or --model';
  const notes = [isDefault && 'the default', training].filter(Boolean).join('; ');
  const settings = Object.entries(params.properties ?? {}).map(
    ([key, param]) => `    ${`${key}=${String(param.default)}`.padEnd(26)} ${param.description ?? ''}`,
  );
  return [`${id}: ${label}${notes && ` (${notes})`}`, `  ${description}`, `  ${source}`, ...settings].join('\n');
}

function methodsText(all: MethodInfo[]): string {
  const stages = [...Map.groupBy(all, ({ stage }) => stage)];
  return stages.flatMap(([stage, own]) => [stage.toUpperCase(), ...own.map(methodText)]).join('\n\n');
}

export function addProposalsCommands(program: Command): void {
  const proposing = program
    .command('propose')
    .description('propose cited sentences and a facet for every citance')
    .argument('<inputs...>')
    .requiredOption('--out <folder>', 'the folder to write into')
    .addOption(
      new Option('--format <format>', 'Task1/TOPIC.csv, or proposals.jsonl').choices(['csv', 'jsonl']).default('csv'),
    )
    .option('--depth <number>', 'how many sentences a ranking lists, in proposals.jsonl', number, USUAL_DEPTH)
    .option('--use-answers', 'learn from the answered citances, and propose only for the others')
    .addOption(methodOption('--method <id>', 'context'));
  runs(addMethodSettings(addModelOptions(proposing)), propose, proposeText);

  const keeping = program
    .command('import-proposals')
    .description("keep another model's run in a project, as proposals and never as answers")
    .argument('<project>')
    .argument('<run>', 'a file of rankings, or Task1 as a folder or ZIP')
    .requiredOption('--name <name>', 'what to keep it as; a run of that name is replaced');
  runs(keeping, importProposals, ({ name, topics, citances, lacking, replaced }) =>
    [
      `${replaced > 0 ? 'Replaced' : 'Kept'} ${name}, which now makes the proposals.`,
      ...countLines({ topics, citances, lacking }),
    ].join('\n'),
  );

  const training = program
    .command('train')
    .description('train a model, from zero, on answered topics')
    .argument('<inputs...>')
    .requiredOption('--out <model>', 'the model file to write')
    .addOption(methodOption('--method <id>', 'context'))
    .addOption(methodOption('--summary <id>', 'summary'));
  runs(addMethodSettings(training), train, trainText);

  runs(
    program.command('methods').description('list every method with its source and parameters'),
    methods,
    methodsText,
  );
}
