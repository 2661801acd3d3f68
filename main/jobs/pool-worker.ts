import { flushCompileCache } from 'node:module';
import { constants, setPriority } from 'node:os';
import { parentPort } from 'node:worker_threads';
import { giveWayTo } from '../../app/learning/give-way.ts';
import { type Report } from '../../app/model/progress.ts';
import { failureOf, type Failure } from '../../app/model/refusal.ts';
import { unpacked, type Kept, type Parcel } from './keeping.ts';
import { loadTasks, type TaskGroup } from './task-groups.ts';

export interface Assignment extends Parcel {
  group: TaskGroup;
  name: string;
  /** For work in the background of a window: the flag that says when to wait for it. */
  background: Int32Array | null;
}

export type TaskOutcome = { output: unknown } | { failure: Failure };
export type TaskMessage = TaskOutcome | { progress: Parameters<Report>[0] };

const send = (message: TaskMessage): void => parentPort!.postMessage(message);

let yielding = false;

/** Only Linux gives each thread a priority of its own; elsewhere this would slow the window too. */
function yieldToTheWindow(): void {
  if (yielding || process.platform !== 'linux') return;
  yielding = true;
  setPriority(constants.priority.PRIORITY_LOW);
}

const compiled = new Set<TaskGroup>();

/** Node writes its compile cache when a thread exits by itself, which ours never do. */
function keepCompiled(group: TaskGroup): void {
  compiled.add(group);
  flushCompileCache();
}

const kept: Kept<unknown> = new Map();

async function work({ group, name, background, ...parcel }: Assignment): Promise<void> {
  try {
    const input = unpacked(parcel, kept);
    giveWayTo(background);
    if (background) yieldToTheWindow();
    const task = (await loadTasks(group))[name]!;
    if (!compiled.has(group)) keepCompiled(group);
    send({ output: await task(input as never, (progress) => send({ progress })) });
  } catch (error) {
    if (process.env.CITESPAN_DEBUG) console.error(error);
    send({ failure: failureOf(error) });
  }
}

parentPort!.on('message', (assignment: Assignment) => void work(assignment));
