/** Runs actions one after another, so that keys typed during a save reach the next citance, in order. */
export class Turns {
  readonly #reportError: (error: unknown) => void;
  #last: Promise<unknown> = Promise.resolve();
  #round = 0;

  constructor(reportError: (error: unknown) => void) {
    this.#reportError = reportError;
  }

  /** What a key asks for. */
  take(action: () => unknown): void {
    const round = this.#round;
    this.always(() => round === this.#round && action());
  }

  /** What must happen even after a failure. */
  always(action: () => unknown): void {
    this.#last = this.#last.then(action).catch(this.#reportError);
  }

  /** Keys that were meant for the next citance must not fall on one whose save has failed. */
  dropWaitingKeys(): void {
    this.#round++;
  }

  async finished(): Promise<void> {
    await this.#last;
  }
}
