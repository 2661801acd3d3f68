import { failureOf } from '../../app/model/refusal.ts';

/** A reply that is on its way. Once it has come it can be read at once, and so be drawn with all else in one pass. */
export class Reply<Value> {
  value: Value | undefined;
  failure = $state<string | null>(null);
  /** Resolves when it has come or failed. */
  readonly settled: Promise<void>;

  constructor(asked: Promise<Value>, meanwhile?: Value) {
    this.value = $state.raw(meanwhile);
    this.settled = asked.then(
      (value) => void (this.value = value),
      (error: unknown) => void (this.failure = failureOf(error).message),
    );
  }
}
