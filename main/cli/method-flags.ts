import { InvalidArgumentError, Option, type Command } from 'commander';
import { DEFAULT_SEED, type Stage } from '../../app/model/recipe.ts';
import { Refusal } from '../../app/model/refusal.ts';
import { engineFromFlags, recipeFromFlags, type MethodFlags } from '../services/engine/chosen-engine.ts';
import { describeMethods } from '../services/proposals/method-list.ts';
import type { Job, Workspace } from '../services/workspace.ts';
import { warn, warnOf } from './terminal.ts';

const STAGE_NAMES = { context: 'contextualizer', facets: 'facet classifier', summary: 'summarizer' };

export function parseSeed(written: string): number {
  if (!/^\d{1,9}$/.test(written)) throw new InvalidArgumentError('Give a whole number of up to nine digits.');
  return Number(written);
}

/** An option that names a stage's method, such as `methodOption('--method <id>', 'context')`. */
export function methodOption(flags: string, stage: Stage): Option {
  const ids = describeMethods().flatMap((method) => (method.stage === stage ? method.id : []));
  return new Option(flags, `the ${STAGE_NAMES[stage]}; by default the first of these`).choices(ids);
}

/** What any command that runs a method takes: `--set`, `--vectors`, `--lexicon` and `--seed`. */
export function addMethodSettings(command: Command): Command {
  return command
    .option(
      '--set <key=value>',
      'a parameter, as "citespan methods" lists them; repeat it for more',
      (setting, earlier: string[] = []) => [...earlier, setting],
    )
    .option('--vectors <file>', 'word vectors in place of the bundled ones')
    .option('--lexicon <file>', 'an ontology or a list of synonyms in place of WordNet')
    .option('--seed <number>', `for all that is random (default: ${DEFAULT_SEED})`, parseSeed);
}

/** Where the weights come from, if not the bundled ones: `--model` or `--train`. */
export function addModelOptions(command: Command): Command {
  return command
    .option('--model <file>', 'a model that "citespan train" wrote')
    .addOption(new Option('--train <input...>', 'train on these, from zero, in place of a model').conflicts('model'));
}

/** Every path that a command with these flags reads. */
export function pathsRead(inputs: readonly string[], { model, train = [], vectors, lexicon }: MethodFlags): string[] {
  return [...inputs, ...train, model, vectors, lexicon].filter((path) => path !== undefined);
}

/** Ends the command as wrong usage, before any input is read, if a parameter is unknown or has a wrong value. */
export function checkMethodFlags(command: Command, flags: MethodFlags, stages: readonly Stage[]): void {
  try {
    // A model file brings its own methods, so its parameters can only be checked once it is read.
    if (flags.model === undefined) recipeFromFlags(flags, stages);
  } catch (error) {
    if (error instanceof Refusal) command.error(`error: ${error.message}`);
    throw error;
  }
}

/** The engine for the topics in the workspace. What there is to warn of goes to standard error. */
export async function chosenEngine(
  workspace: Workspace,
  flags: MethodFlags,
  stages: readonly Stage[],
  job: Job,
): Promise<Awaited<ReturnType<typeof engineFromFlags>>['engine']> {
  const { engine, notices, warnings } = await engineFromFlags(workspace, flags, stages, job);
  warnOf(notices);
  for (const warning of warnings) warn(warning);
  return engine;
}
