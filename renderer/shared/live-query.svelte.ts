import { type ApiEvent, changeTo } from '../../app/api/events.ts';
import { failureOf } from '../../app/model/refusal.ts';
import { listen } from './api.svelte.ts';

export interface LiveQuery<Value> {
  /** The latest reply. It stays while a newer one is on its way. */
  readonly value: Value | undefined;
  readonly error: string | null;
  refresh(): void;
}

const anyChange = (event: ApiEvent): boolean => event.type === 'changed';

/** What belongs to no one topic, such as the guidelines, has the empty id. */
export const changeToProject = changeTo('');

/**
 * Keeps a reply current. `ask` runs again when state that it reads changes, or `delayMs` after the last event
 * that makes the reply stale. Call this while a component is being set up.
 */
export function liveQuery<Value>(
  ask: () => Promise<Value>,
  staleAfter: (event: ApiEvent) => boolean = anyChange,
  delayMs = 0,
): LiveQuery<Value> {
  let value = $state.raw<Value>();
  let error = $state<string | null>(null);
  let round = $state(0);

  $effect(() => {
    let timer: number | undefined;
    const stop = listen((event) => {
      if (!staleAfter(event)) return;
      clearTimeout(timer);
      timer = window.setTimeout(() => round++, delayMs);
    });
    return () => (stop(), clearTimeout(timer));
  });
  $effect(() => {
    void round;
    let wanted = true;
    ask().then(
      (reply) => wanted && ([value, error] = [reply, null]),
      (reason: unknown) => wanted && (error = failureOf(reason).message),
    );
    return () => (wanted = false);
  });

  return {
    get value() {
      return value;
    },
    get error() {
      return error;
    },
    refresh: () => void round++,
  };
}
