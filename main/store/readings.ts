import { randomUUID } from 'node:crypto';
import { shelf } from './shelf.ts';
import type { Store } from './store.ts';

/** The local setting that names the current reading of each work. An undo puts the earlier one back. */
export const KEPT_READINGS = 'readings';

type Index = [work: string, id: string][];

/** Papers as they were read, bibliography and all, so that files which come later can be linked with them. */
export function keptReadings<Reading>(store: Store): Reading[] {
  const readings = shelf<string, Reading>(store, 'readings');
  return (store.local<Index>(KEPT_READINGS) ?? []).flatMap(([, id]) => readings.content(id) ?? []);
}

/** Keeps those whose work has no reading yet. */
export function keepNewReadings(store: Store, added: readonly { work: string }[]): void {
  const index = new Map(store.local<Index>(KEPT_READINGS));
  keepReadings(
    store,
    added.filter(({ work }) => !index.has(work)),
  );
}

/** Call this in a transaction. */
export function keepReadings(store: Store, added: readonly { work: string }[]): void {
  const [readings, index] = [shelf<string, unknown>(store, 'readings'), new Map(store.local<Index>(KEPT_READINGS))];
  // What an undo took back goes now. A reading that was replaced stays, since an undo may call for it.
  store.run(
    `DELETE FROM readings WHERE card ->> '$' NOT IN (SELECT value FROM json_each(?))`,
    JSON.stringify([...index.keys()]),
  );
  for (const reading of added) {
    const id = randomUUID();
    readings.put(id, reading.work, reading);
    index.set(reading.work, id);
  }
  store.setLocal(KEPT_READINGS, [...index]);
}
