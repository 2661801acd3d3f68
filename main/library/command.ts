import { z } from 'zod';
import type { Progress } from '../../app/model/progress.ts';
import { failureOf, noticeLine, Refusal, refusalOf, type Notice } from '../../app/model/refusal.ts';
import type { Hooks, Warning } from './hooks.ts';

/** A call under way. It serves as a service's `Job`. */
export interface Call {
  signal: AbortSignal;
  report: (progress: Progress) => void;
  warn: (messages: readonly string[], level?: Warning['level']) => void;
  notify: (notices: readonly Notice[]) => void;
}

function emitWarning({ level, message }: Warning): void {
  if (level !== 'repaired') process.emitWarning(message, 'CitespanWarning');
}

export const wrongUsage = (message: string, ...options: string[]): Refusal =>
  new Refusal('usage', message, { options });

/** Whatever `check` refuses is wrong usage. */
export function checkUsage<Result>(check: () => Result): Result {
  try {
    return check();
  } catch (error) {
    throw error instanceof Refusal ? wrongUsage(error.message) : error;
  }
}

function checked<Schema extends z.ZodType>(schema: Schema, given: unknown): z.output<Schema> {
  const parsed = schema.safeParse(given, { error: ({ input }) => (input === undefined ? 'It is needed.' : undefined) });
  if (parsed.success) return parsed.data;
  const { path, message } = parsed.error.issues[0]!;
  const names = path.slice(0, 1).map(String);
  throw wrongUsage([...names, message].join(': '), ...names);
}

/** Checks the options, does the work, and turns whatever goes wrong into a `Refusal`. */
export async function command<Schema extends z.ZodType, Result>(
  schema: Schema,
  { signal = new AbortController().signal, onProgress, onWarning = emitWarning, ...given }: Hooks = {},
  work: (options: z.output<Schema>, call: Call) => Result | Promise<Result>,
): Promise<Result> {
  const call: Call = {
    signal,
    report: (progress) => onProgress?.(progress),
    warn: (messages, level = 'warning') => messages.forEach((message) => onWarning({ level, message })),
    notify: (notices) => notices.forEach((notice) => onWarning({ level: notice.level, message: noticeLine(notice) })),
  };
  try {
    signal.throwIfAborted();
    return await work(checked(schema, given), call);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const isCancelled = signal.aborted && error === signal.reason;
    throw Object.assign(refusalOf(failureOf(isCancelled ? new DOMException('', 'AbortError') : error)), {
      cause: error,
    });
  }
}

/** A list, which may be given as its only item. */
export function oneOrMore<Item extends z.ZodType>(
  item: Item,
): z.ZodType<z.output<Item>[], z.input<Item> | readonly z.input<Item>[]> {
  const asList = (given: z.input<Item> | readonly z.input<Item>[]): unknown =>
    Array.isArray(given) || given === undefined ? given : [given];
  return z.preprocess(asList, z.array(item));
}

export const paths = oneOrMore(z.string()).refine(({ length }) => length > 0, 'Give at least one path.');

export function wholeNumber(least: number, most = 999_999_999): z.ZodInt {
  const error = `Give a whole number from ${least} to ${most}.`;
  return z.int({ error }).min(least, error).max(most, error);
}

export const projectOptions = z.strictObject({
  /** The project file. */
  project: z.string(),
});
