// Whole commands of the built command line, from start to exit.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { registry } from '../../app/methods/registry.ts';
import { OUTSIDE } from '../../app/model/outside-run.ts';
import { packageRoot } from '../../main/locations.ts';
import { atMost, type Line } from './line.ts';

export const CLI = join(packageRoot, 'scripts', 'citespan.js');

export function timed(script: string, ...args: string[]): number {
  const start = performance.now();
  execFileSync(process.execPath, [script, ...args], { stdio: 'pipe', maxBuffer: 2 ** 28 });
  return performance.now() - start;
}

export const citespan = (...args: string[]): number => timed(CLI, ...args);

export function experimentsBench(corpus: string): Line[] {
  const experiment = (...methods: string[]): number =>
    citespan('experiment', join(corpus, 'Training-Set-2018'), '--replay', '--method', ...methods);
  const all = registry.context.map(({ id }) => id).filter((id) => id !== OUTSIDE);
  return [
    atMost('`experiment --replay` in 10 folds, `listwise`', experiment('listwise'), 30_000),
    atMost(`The same for all ${all.length} contextualizers`, experiment(...all), 600_000),
  ];
}

export function vectorsBench(corpus: string, scratch: string): Line[] {
  const time = citespan(
    'vectors',
    'train',
    join(corpus, 'Training-Set-2019', 'Task2'),
    '--out',
    join(scratch, 'v.bin'),
  );
  return [atMost('`vectors train` on the ScisummNet text', time, 90_000)];
}
