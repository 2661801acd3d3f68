// Tinypool and Piscina leave waiting tasks hanging when their last thread is cancelled or dies as it starts.
// Cancelling is routine here, so a lane is our own.
import { Worker, type ResourceLimits } from 'node:worker_threads';
import type { Report } from '../../app/model/progress.ts';
import { poolWorkerPath } from '../locations.ts';
import { packed, type Kept } from './keeping.ts';
import type { Assignment, TaskMessage, TaskOutcome } from './pool-worker.ts';

export interface LaneOptions {
  threads: number;
  /** How long a thread waits for more work. Without it, the thread stays. */
  idleMs?: number;
  resourceLimits?: ResourceLimits;
}

interface Task {
  assignment: Assignment;
  report: Report | undefined;
  resolve: (outcome: TaskOutcome) => void;
  reject: (reason: unknown) => void;
}

interface Thread {
  worker: Worker;
  sent: Kept<true>;
  task?: Task;
  idle?: NodeJS.Timeout;
}

/** A queue of tasks and the threads that work through it. A thread starts only for a task, so none can respawn for ever. */
export class Lane {
  readonly #options: LaneOptions;
  readonly #threads = new Set<Thread>();
  readonly #waiting = new Set<Task>();
  readonly #ending = new Set<Promise<unknown>>();

  constructor(options: LaneOptions) {
    this.#options = options;
  }

  async run(assignment: Assignment, signal?: AbortSignal, report?: Report): Promise<TaskOutcome> {
    signal?.throwIfAborted();
    const { promise, resolve, reject } = Promise.withResolvers<TaskOutcome>();
    const task = { assignment, report, resolve, reject };
    const cancel = (): void => this.#cancel(task, signal?.reason);
    signal?.addEventListener('abort', cancel);
    this.#waiting.add(task);
    this.#assign();
    return promise.finally(() => signal?.removeEventListener('abort', cancel));
  }

  async close(): Promise<void> {
    const reason = new DOMException('The project was closed.', 'AbortError');
    for (const task of this.#waiting) task.reject(reason);
    this.#waiting.clear();
    for (const thread of this.#threads) this.#end(thread, reason);
    await Promise.all(this.#ending);
  }

  #assign(): void {
    for (const task of this.#waiting) {
      const thread = [...this.#threads].find((other) => !other.task) ?? this.#start();
      if (!thread) return;
      this.#waiting.delete(task);
      clearTimeout(thread.idle);
      thread.task = task;
      thread.worker.ref();
      try {
        thread.worker.postMessage({ ...task.assignment, input: packed(task.assignment, thread.sent) });
      } catch (error) {
        this.#end(thread, error);
      }
    }
  }

  #start(): Thread | null {
    if (this.#threads.size >= this.#options.threads) return null;
    const { resourceLimits } = this.#options;
    // A script that uses the library may be run with switches, such as --input-type, that a worker refuses.
    const thread: Thread = { worker: new Worker(poolWorkerPath, { resourceLimits, execArgv: [] }), sent: new Map() };
    thread.worker.on('message', (message: TaskMessage) => this.#hear(thread, message));
    thread.worker.on('error', (error) => this.#end(thread, error));
    thread.worker.on('exit', () => this.#end(thread, new Error('A worker thread stopped before its work was done.')));
    this.#threads.add(thread);
    return thread;
  }

  #hear(thread: Thread, message: TaskMessage): void {
    if (!this.#threads.has(thread)) return;
    if ('progress' in message) return thread.task?.report?.(message.progress);
    thread.task?.resolve(message);
    thread.task = undefined;
    thread.worker.unref();
    if (this.#options.idleMs) thread.idle = setTimeout(() => this.#end(thread), this.#options.idleMs).unref();
    this.#assign();
  }

  #cancel(task: Task, reason: unknown): void {
    if (this.#waiting.delete(task)) task.reject(reason);
    for (const thread of this.#threads) if (thread.task === task) this.#end(thread, reason);
  }

  #end(thread: Thread, reason?: unknown): void {
    if (!this.#threads.delete(thread)) return;
    clearTimeout(thread.idle);
    thread.task?.reject(reason);
    const ended: Promise<unknown> = thread.worker.terminate().finally(() => this.#ending.delete(ended));
    this.#ending.add(ended);
    // Tasks that the same signal cancels leave the queue first.
    queueMicrotask(() => this.#assign());
  }
}
