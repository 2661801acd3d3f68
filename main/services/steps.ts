import { setImmediate } from 'node:timers/promises';
import type { Progress } from '../../app/model/progress.ts';
import type { Job } from './workspace.ts';

/** Work that pauses after each topic, so that whoever drives it can show progress and cancel. */
export type Steps<Result> = Generator<Progress, Result>;

/** Lets other requests, and a cancelling, in between the steps. */
export async function stepwise<Step extends Progress, Result>(
  steps: Generator<Step, Result>,
  job: Job,
  take?: (step: Step) => unknown,
): Promise<Result> {
  for (;;) {
    const step = steps.next();
    await setImmediate();
    job.signal.throwIfAborted();
    if (step.done) return step.value;
    const { step: name, done, total } = step.value;
    job.report({ step: name, done, total });
    await take?.(step.value);
  }
}

export function atOnce<Step extends Progress, Result>(
  steps: Generator<Step, Result>,
  report?: (step: Step) => void,
): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    report?.(step.value);
  }
}
