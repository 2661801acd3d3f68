import { setImmediate } from 'node:timers/promises';
import type { Progress } from '../../app/model/progress.ts';
import type { Job } from './workspace.ts';

/** Work that pauses after each topic, so that whoever drives it can show progress and cancel. */
export type Steps<Result> = Generator<Progress, Result>;

/** Lets other requests, and a cancelling, in between the steps. */
export async function stepwise<Result>(steps: Steps<Result>, job: Job): Promise<Result> {
  for (;;) {
    const step = steps.next();
    await setImmediate();
    job.signal.throwIfAborted();
    if (step.done) return step.value;
    job.report(step.value);
  }
}

export function atOnce<Result>(steps: Steps<Result>, report?: Job['report']): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    report?.(step.value);
  }
}
