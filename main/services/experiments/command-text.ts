import { designSchema } from '../../../app/model/experiment.ts';
import { OWN_RESOURCES } from '../../../app/model/resources.ts';
import { isFixed, type Experiment } from './make-plan.ts';

function quoted(word: string): string {
  if (process.platform === 'win32') return /^[\w@+:./\\-]+$/.test(word) ? word : `"${word}"`;
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** The command that repeats an experiment, quoted for this system's shell. */
export function commandText(experiment: Experiment): string {
  const { inputs, methods, settings, test, holdOut, folds, seeds, runs = [], targets, words } = experiment;
  const flag = (name: string, ...values: (string | undefined)[]): string[] =>
    values[0] === undefined ? [] : [`--${name}`, ...(values as string[])];
  return [
    ...['citespan', 'experiment', ...inputs],
    ...flag('method', ...methods),
    ...settings.flatMap((setting) => flag('set', setting)),
    ...flag('test', ...(test ?? [])),
    ...flag('hold-out', ...holdOut),
    ...(isFixed(experiment) ? [] : flag('folds', String(folds))),
    ...flag('seed', seeds.join()),
    ...(['replay', 'curve', 'corrections'] as const).flatMap((name) => (experiment[name] ? `--${name}` : [])),
    ...flag('target', ...targets),
    ...(words === designSchema.parse({}).words ? [] : flag('words', String(words))),
    ...flag('run', ...runs),
    ...(['recipe', 'model', ...OWN_RESOURCES] as const).flatMap((name) => flag(name, experiment[name])),
  ]
    .map(quoted)
    .join(' ');
}
