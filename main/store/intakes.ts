import { randomUUID } from 'node:crypto';
import type { Intake } from '../../app/model/intake.ts';
import { shelf, type Shelf } from './shelf.ts';
import type { RowKeys, Store } from './store.ts';

/** What an import or a merge added, and the local settings as they were before it. */
export interface IntakeContent {
  added: RowKeys;
  local: Record<string, unknown>;
}

/** So many can be taken back, one after the other. */
const KEPT = 20;

export const intakesOf = (store: Store): Shelf<Intake, IntakeContent> => shelf(store, 'intakes');

/** Call this in a transaction, before adding anything. The function that it returns records what was added since. */
export function beginIntake(store: Store, settings: readonly string[]): (card: Omit<Intake, 'id'>) => void {
  const addedSince = store.mark();
  const local = Object.fromEntries(settings.map((key) => [key, store.local(key)]));
  return (card) => {
    const added = addedSince();
    if (Object.values(added).every(({ length }) => length === 0)) return;
    const [intakes, id] = [intakesOf(store), randomUUID()];
    intakes.put(id, { id, ...card }, { added, local });
    for (const old of intakes.cards().slice(0, -KEPT)) intakes.remove(old.id);
  };
}
