// What undo took back, the latest last. The history holds the saved steps, so only their turns are noted here.
import type { Draft } from '../shared/draft.ts';
import type { Memory } from '../shared/surroundings.ts';

export interface DiscardedDraft {
  topic: string;
  citance: string;
  /** Such as "your draft for citance 7 of C02-1025". */
  action: string;
  draft: Draft;
}
type Undone = DiscardedDraft | 'saved';

const KEY = 'undone';
const undone = ({ recalled }: Memory): Undone[] => recalled<Undone[]>(KEY) ?? [];

export function noteUndone(memory: Memory, step: Undone): void {
  memory.remember(KEY, [...undone(memory), step]);
}

export function takeLastUndone(memory: Memory): Undone {
  const steps = undone(memory);
  memory.remember(KEY, steps.slice(0, -1));
  return steps.at(-1) ?? 'saved';
}

/** New work ends what can be redone, as in any editor. */
export function forgetUndone(memory: Memory): void {
  if (undone(memory).length > 0) memory.remember(KEY, []);
}
