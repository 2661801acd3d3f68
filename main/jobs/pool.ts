import { availableParallelism } from 'node:os';
import type { Report } from '../../app/model/progress.ts';
import { refusalOf } from '../../app/model/refusal.ts';
import type { Keys } from './keeping.ts';
import { Lane } from './lane.ts';
import type { TaskGroup, Tasks } from './task-groups.ts';

export const CORES = availableParallelism();

const DRAWING_MS = 80;

/** Each lane has its own threads, so that an experiment never holds up a proposal or a retraining. */
const LANES = {
  /** What someone is waiting for. One thread that stays, and with it the analyses that it has cached. */
  interactive: { threads: 1 },
  /** Retraining. Its cached features are worth keeping between two answers. */
  training: { threads: 1, idleMs: 300_000 },
  batch: { threads: CORES, idleMs: 5_000 },
  /** One topic after another. It leaves much garbage, for which a large nursery would keep 200 MB in each thread. */
  passing: { threads: CORES, idleMs: 5_000, resourceLimits: { maxYoungGenerationSizeMb: 24 } },
  /** Parsing files from outside, with a cap on the heap. */
  reading: {
    threads: CORES,
    idleMs: 5_000,
    resourceLimits: { maxOldGenerationSizeMb: 1024, maxYoungGenerationSizeMb: 48 },
  },
};
type LaneName = keyof typeof LANES;

export interface TaskOptions {
  lane: LaneName;
  signal?: AbortSignal;
  report?: Report;
}

type InputOf<Task> = Task extends (input: infer Input, report: Report) => unknown ? Input : never;
type OutputOf<Task> = Task extends (...args: never[]) => infer Output ? Awaited<Output> : never;

/** The worker threads. A lane starts its threads when it is first used. */
export class Pool {
  readonly #lanes = new Map<LaneName, Lane>();
  readonly #besideWindow: boolean;
  readonly #drawing = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  #drawn: NodeJS.Timeout | undefined;

  constructor({ besideWindow = false } = {}) {
    this.#besideWindow = besideWindow;
  }

  async run<Group extends TaskGroup, Name extends keyof Tasks<Group> & string>(
    group: Group,
    name: Name,
    input: InputOf<Tasks<Group>[Name]>,
    { lane, signal, report, keys }: TaskOptions & { keys?: Keys<InputOf<Tasks<Group>[Name]>> },
  ): Promise<OutputOf<Tasks<Group>[Name]>> {
    const background = this.#besideWindow && lane !== 'interactive' ? this.#drawing : null;
    const threads = this.#lanes.get(lane) ?? new Lane(LANES[lane]);
    this.#lanes.set(lane, threads);
    const outcome = await threads.run({ group, name, input, keys, background }, signal, report);
    if ('failure' in outcome) throw refusalOf(outcome.failure);
    return outcome.output as OutputOf<Tasks<Group>[Name]>;
  }

  /** Has the background wait while the window draws what follows an answer. */
  makeWay(): void {
    Atomics.store(this.#drawing, 0, 1);
    clearTimeout(this.#drawn);
    this.#drawn = setTimeout(
      () => (Atomics.store(this.#drawing, 0, 0), Atomics.notify(this.#drawing, 0)),
      DRAWING_MS,
    ).unref();
  }

  /** Gives the memory of a lane's threads back now. Only for a lane that has no work. */
  async release(lane: LaneName): Promise<void> {
    await this.#lanes.get(lane)?.close();
  }

  async close(): Promise<void> {
    await Promise.all([...this.#lanes.values()].map((threads) => threads.close()));
  }
}
