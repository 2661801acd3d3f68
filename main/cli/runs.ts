import { InvalidArgumentError, type Command } from 'commander';
import type { Hooks } from '../library/index.ts';
import { clearProgress, print, showProgress, warn } from './terminal.ts';

/** Progress and warnings go to standard error, and Ctrl+C cancels. */
export function terminalHooks(): Hooks {
  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  process.once('SIGINT', interrupt).once('SIGTERM', interrupt);
  return {
    signal: interruption.signal,
    onProgress: showProgress,
    onWarning: ({ level, message }) => warn(message, level),
  };
}

/**
 * Has a command call a function of the library with its arguments and flags, by their names. It prints the result as
 * text or, with `--json`, as it is.
 */
export function runs<Options, Result>(
  command: Command,
  work: (options: Options) => Promise<Result>,
  text: (result: Result, options: Options) => string,
): void {
  command.option('--json', 'print JSON').action(async () => {
    const { json, ...flags } = command.opts<{ json?: boolean }>();
    const values = command.processedArgs as unknown[];
    const named = Object.fromEntries(command.registeredArguments.map((one, at) => [one.name(), values[at]]));
    const options = { ...named, ...flags, ...terminalHooks() } as Options;
    const result = await work(options).finally(clearProgress);
    if (json) console.log(JSON.stringify(result, null, 2));
    else print(text(result, options));
  });
}

/** The library checks its range. */
export function number(written: string): number {
  if (written.trim() === '' || !Number.isFinite(Number(written))) throw new InvalidArgumentError('Give a number.');
  return Number(written);
}

export const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** A line for each, with the values under one another. */
export function countLines(counts: Record<string, string | number>): string[] {
  return Object.entries(counts).map(([name, count]) => `${name.padEnd(11)} ${count}`);
}
