import type { ApiEvent } from '../../app/api/events.ts';
import type { Bridge, InputOf, ReplyOf, RequestName } from '../../app/api/table.ts';
import type { Progress } from '../../app/model/progress.ts';
import { refusalOf } from '../../app/model/refusal.ts';

export const bridge = (window as unknown as { citespan: Bridge }).citespan;

const listeners = new Set<(event: ApiEvent) => void>();
bridge.listen((event) => {
  for (const listener of listeners) listener(event);
});

/** Returns the function that stops listening, so it can be an effect's whole body. */
export function listen(listener: (event: ApiEvent) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export interface CallOptions {
  signal?: AbortSignal;
  report?: (progress: Progress) => void;
}

/** Sends a request. It rejects with a `Refusal`, whose message is fit to show. */
export async function call<Name extends RequestName>(
  name: Name,
  input: InputOf<Name>,
  { signal, report }: CallOptions = {},
): Promise<ReplyOf<Name>> {
  const id = crypto.randomUUID();
  signal?.addEventListener('abort', () => bridge.cancel(id), { once: true });
  const stop = report && listen((event) => event.type === 'progress' && event.call === id && report(event.progress));
  const outcome = await bridge.call({ id, name, input: $state.snapshot(input as unknown) }).finally(stop);
  if ('failure' in outcome) throw refusalOf(outcome.failure);
  return outcome.reply as ReplyOf<Name>;
}
