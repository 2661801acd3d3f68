import type { ApiEvent } from '../../app/api/events.ts';

/** The shell's side of the work that only the page holds: typed text, and saves under way. */
export class PageWork {
  readonly #tell: (event: ApiEvent) => void;
  #listening = false;
  #finishing: PromiseWithResolvers<string[]> | null = null;

  constructor(tell: (event: ApiEvent) => void) {
    this.#tell = tell;
  }

  /** The page has started, and hears events. */
  started(): void {
    this.#listening = true;
  }

  /** The page has crashed, so there is nothing to wait for. */
  stopped(): void {
    this.#listening = false;
    this.finished([]);
  }

  /** Has the page keep its work, and names what it could not save. */
  finish(): Promise<string[]> {
    if (!this.#listening) return Promise.resolve([]);
    this.#finishing ??= Promise.withResolvers();
    this.#tell({ type: 'leaving' });
    return this.#finishing.promise;
  }

  finished(unsaved: string[]): void {
    this.#finishing?.resolve(unsaved);
    this.#finishing = null;
  }
}
