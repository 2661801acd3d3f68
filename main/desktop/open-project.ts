import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { ApiEvent } from '../../app/api/events.ts';
import type { Call, Outcome } from '../../app/api/table.ts';
import { type Failure, refusalOf } from '../../app/model/refusal.ts';
import { builtFile } from './built-files.ts';
import { log } from './log.ts';

export interface ThreadOptions {
  path: string;
  create: boolean;
  annotator: string;
}
export type ToThread = { type: 'call'; call: Call } | { type: 'cancel'; id: string } | { type: 'close' };
export type FromThread =
  | { type: 'opened'; identity: string | null }
  | { type: 'refused'; failure: Failure }
  | { type: 'outcome'; id: string; outcome: Outcome }
  | { type: 'event'; event: ApiEvent };

const STOPPED: Failure = {
  code: 'internal',
  message: 'The work on the project stopped unexpectedly. Every saved answer is safe; try again.',
};

/** The shell's end of the project thread. A thread that has crashed is replaced at the next request. */
export class OpenProject {
  readonly path: string;
  /** Known once it has opened. A file without an identity of its own goes by its path. */
  id: string;
  readonly #annotator: string;
  readonly #tell: (event: ApiEvent) => void;
  readonly #waiting = new Map<string, (outcome: Outcome) => void>();
  #thread: Promise<Worker> | null;

  constructor({ path, create, annotator }: ThreadOptions, tell: (event: ApiEvent) => void) {
    this.path = this.id = path;
    this.#annotator = annotator;
    this.#tell = tell;
    this.#thread = this.#start(create);
  }

  #start(create: boolean): Promise<Worker> {
    const workerData: ThreadOptions = { path: this.path, create, annotator: this.#annotator };
    const thread = new Worker(builtFile('main', 'project-thread.js'), { workerData });
    return new Promise((resolve, reject) => {
      thread.on('message', (message: FromThread) => {
        if (message.type === 'event') this.#tell(message.event);
        else if (message.type === 'outcome') this.#settle(message.id, message.outcome);
        else if (message.type === 'refused') reject(refusalOf(message.failure));
        else {
          this.id = message.identity ?? this.path;
          resolve(thread);
        }
      });
      thread.on('error', (error) => log('error', 'The project thread failed', error));
      thread.on('exit', () => {
        this.#thread = null;
        this.#tell({ type: 'waiting', waiting: false });
        reject(refusalOf(STOPPED));
        for (const id of this.#waiting.keys()) this.#settle(id, { failure: STOPPED });
      });
    });
  }

  #settle(id: string, outcome: Outcome): void {
    this.#waiting.get(id)?.(outcome);
    this.#waiting.delete(id);
  }

  /** Rejects with the reason if the file cannot be opened. */
  async opened(): Promise<void> {
    await this.#thread;
  }

  async call(call: Call): Promise<Outcome> {
    const thread = await (this.#thread ??= this.#start(false));
    return new Promise((resolve) => {
      this.#waiting.set(call.id, resolve);
      thread.postMessage({ type: 'call', call } satisfies ToThread);
    });
  }

  async cancel(id: string): Promise<void> {
    (await this.#thread)?.postMessage({ type: 'cancel', id } satisfies ToThread);
  }

  /** Messages keep their order, so every answer that was sent before this is saved first. */
  async close(): Promise<void> {
    const thread = await this.#thread;
    if (!thread) return;
    thread.postMessage({ type: 'close' } satisfies ToThread);
    await once(thread, 'exit');
  }
}
