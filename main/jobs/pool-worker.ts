import { constants, setPriority } from 'node:os';
import type { MessagePort } from 'node:worker_threads';
import { failureOf, type Failure } from '../../app/model/refusal.ts';
import { loadTasks, type TaskGroup } from './task-groups.ts';

export interface Assignment {
  group: TaskGroup;
  name: string;
  input: unknown;
  progress: MessagePort | null;
  /** Let the window's threads go first. */
  background: boolean;
}

export type TaskOutcome = { output: unknown } | { failure: Failure };

let yielding = false;

/** Only Linux gives each thread a priority of its own; elsewhere this would slow the window too. */
function yieldToTheWindow(): void {
  if (yielding || process.platform !== 'linux') return;
  yielding = true;
  setPriority(constants.priority.PRIORITY_LOW);
}

export default async function work({ group, name, input, progress, background }: Assignment): Promise<TaskOutcome> {
  try {
    if (background) yieldToTheWindow();
    const task = (await loadTasks(group))[name]!;
    return { output: await task(input as never, (update) => progress?.postMessage(update)) };
  } catch (error) {
    if (process.env.CITESPAN_DEBUG) console.error(error);
    return { failure: failureOf(error) };
  } finally {
    progress?.close();
  }
}
