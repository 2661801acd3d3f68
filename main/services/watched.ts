import { Unreadable } from '../../app/formats/unreadable.ts';
import { failureOf, Refusal, systemCode } from '../../app/model/refusal.ts';
import type { TaskOptions } from '../jobs/pool.ts';

/** A page takes some 20 ms. */
const READING_LIMITS = { ms: 30_000, msPerPage: 200, bytes: 2 ** 30 };
const CHECK_MS = 100;

/**
 * Runs a task that parses a file from outside, and ends it if it takes too long or too much memory. The lane caps only
 * the heap, and what a PDF unpacks lies outside it, so the growth of the whole process is watched as well.
 */
export async function watched<Output>(
  file: string,
  cancelled: AbortSignal,
  run: (options: TaskOptions) => Promise<Output>,
  limits = READING_LIMITS,
): Promise<Output> {
  const [started, memory] = [performance.now(), process.memoryUsage.rss()];
  const excess = new AbortController();
  let pages = 0;
  const timer = setInterval(() => {
    if (performance.now() - started > limits.ms + pages * limits.msPerPage) excess.abort('time');
    if (process.memoryUsage.rss() - memory > limits.bytes) excess.abort('memory');
  }, CHECK_MS);
  try {
    const signal = AbortSignal.any([cancelled, excess.signal]);
    return await run({ lane: 'reading', signal, report: ({ done }) => (pages = done) });
  } catch (error) {
    cancelled.throwIfAborted();
    if (error instanceof Refusal && error.code !== 'internal') throw error;
    const { message } = failureOf(error);
    const outOfMemory = systemCode(error) === 'ERR_WORKER_OUT_OF_MEMORY';
    const cause =
      excess.signal.aborted || outOfMemory
        ? `reading it went past the limit of ${String(excess.signal.reason ?? 'memory')}`
        : `it could not be read (${message})`;
    throw new Unreadable(file, '', `${cause}. It may be damaged: get another copy, or print it to a new PDF.`);
  } finally {
    clearInterval(timer);
  }
}
