import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

export const builtCli = join(import.meta.dirname, '..', '..', 'out', 'main', 'cli.js');

/** Runs the built command line, as `npm run -s cli` does. */
export function citespan(...args: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [builtCli, ...args], {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  return { status, stdout, stderr };
}

/** The JSON that a command prints. It throws if the command fails. */
export function citespanJson(...args: string[]) {
  const { status, stdout, stderr } = citespan(...args, '--json');
  if (status !== 0) throw new Error(`citespan ${args.join(' ')} ended with ${status}: ${stderr}`);
  return JSON.parse(stdout);
}
