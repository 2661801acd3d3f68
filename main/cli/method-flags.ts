import { Option, type Command } from 'commander';
import { DEFAULT_SEED, type Stage } from '../../app/model/recipe.ts';
import { OWN_RESOURCES, ownResources, type OwnResource } from '../../app/model/resources.ts';
import { methods } from '../library/index.ts';
import { number, repeated } from './runs.ts';

const STAGE_NAMES = { context: 'contextualizer', facets: 'facet classifier', summary: 'summarizer' };
const METHODS = await methods();

/** An option that names a stage's method, such as `methodOption('--method <id>', 'context')`. */
export function methodOption(flags: string, stage: Stage): Option {
  const ids = METHODS.flatMap((method) => (method.stage === stage ? method.id : []));
  return new Option(flags, `the ${STAGE_NAMES[stage]}; by default the first of these`).choices(ids);
}

export function addResources(command: Command, names: readonly OwnResource[] = OWN_RESOURCES): Command {
  for (const name of names) command.option(`--${name} <file>`, ownResources.shape[name].description);
  return command;
}

/** What any command that runs a method takes. */
export function addMethodSettings(command: Command): Command {
  return addResources(command)
    .addOption(methodOption('--facets <id>', 'facets'))
    .option('--set <key=value>', 'a parameter, as "citespan methods" lists them; repeat it for more', repeated)
    .option('--seed <number>', `for all that is random (default: ${DEFAULT_SEED})`, number);
}

/** Where the weights come from, if not the bundled ones. */
export function addModelOptions(command: Command): Command {
  return command
    .option('--model <file>', 'a model that "citespan train" wrote')
    .option('--train <input...>', 'train on these, from zero, in place of a model');
}
