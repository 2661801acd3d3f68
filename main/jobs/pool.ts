import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import { MessageChannel } from 'node:worker_threads';
import Tinypool from 'tinypool';
import { Refusal } from '../../app/model/refusal.ts';
import { poolWorkerPath } from './locations.ts';
import type { Assignment, TaskOutcome } from './pool-worker.ts';
import type { Report, TaskGroup, Tasks } from './task-groups.ts';

export const CORES = availableParallelism();

/** Each lane has its own threads, so that an experiment never holds up a proposal or a retraining. */
const LANES = {
  /** What someone is waiting for. One thread that stays, and with it the analyses that it has cached. */
  interactive: { minThreads: 1, maxThreads: 1 },
  /** Retraining. Its cached features are worth keeping between two answers. */
  training: { minThreads: 0, maxThreads: 1, idleTimeout: 300_000 },
  batch: { minThreads: 0, maxThreads: CORES, idleTimeout: 5_000 },
  /** Parsing files from outside, with a cap on the heap. */
  reading: { minThreads: 0, maxThreads: CORES, idleTimeout: 5_000, resourceLimits: { maxOldGenerationSizeMb: 1024 } },
};
export type Lane = keyof typeof LANES;

export interface TaskOptions {
  lane: Lane;
  signal?: AbortSignal;
  report?: Report;
}

type InputOf<Task> = Task extends (input: infer Input, report: Report) => unknown ? Input : never;
type OutputOf<Task> = Task extends (...args: never[]) => infer Output ? Awaited<Output> : never;

/** The worker threads. A lane starts its threads when it is first used. */
export class Pool {
  readonly #lanes = new Map<Lane, Tinypool>();
  readonly #besideWindow: boolean;

  constructor({ besideWindow = false } = {}) {
    this.#besideWindow = besideWindow;
  }

  async run<Group extends TaskGroup, Name extends keyof Tasks<Group> & string>(
    group: Group,
    name: Name,
    input: InputOf<Tasks<Group>[Name]>,
    { lane, signal, report }: TaskOptions,
  ): Promise<OutputOf<Tasks<Group>[Name]>> {
    signal?.throwIfAborted();
    const threads = this.#lanes.get(lane) ?? this.#start(lane);
    const channel = report && new MessageChannel();
    if (report) channel?.port1.on('message', report);
    const background = this.#besideWindow && lane !== 'interactive';
    const assignment: Assignment = { group, name, input, progress: channel?.port2 ?? null, background };
    try {
      const transferList = channel ? [channel.port2] : [];
      const outcome = (await threads.run(assignment, { signal, transferList })) as TaskOutcome;
      if ('failure' in outcome) throw new Refusal(outcome.failure.code, outcome.failure.message);
      return outcome.output as OutputOf<Tasks<Group>[Name]>;
    } finally {
      channel?.port1.close();
    }
  }

  #start(lane: Lane): Tinypool {
    const threads = new Tinypool({ filename: pathToFileURL(poolWorkerPath).href, ...LANES[lane] });
    // An idle thread that dies is replaced; a busy one's error reaches whoever waits for its task.
    threads.on('error', (error) => {
      console.error('A worker thread failed:', error);
      if (threads.threads.length > 0 || this.#lanes.get(lane) !== threads) return;
      // With no thread left, waiting tasks would wait for ever. This fails them, and the next task starts afresh.
      this.#lanes.delete(lane);
      void threads.destroy();
    });
    this.#lanes.set(lane, threads);
    return threads;
  }

  async close(): Promise<void> {
    await Promise.all([...this.#lanes.values()].map((threads) => threads.destroy()));
    this.#lanes.clear();
  }
}
