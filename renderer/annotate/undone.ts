// What undo took back, the latest last. The history holds the saved steps, so only their turns are noted here.
import type { Draft } from '../shared/draft.ts';
import { recalled, remember } from '../shared/session.svelte.ts';

export interface DiscardedDraft {
  topic: string;
  citance: string;
  /** Such as "your draft for citance 7 of C02-1025". */
  action: string;
  draft: Draft;
}
type Undone = DiscardedDraft | 'saved';

const KEY = 'undone';
const undone = (): Undone[] => recalled<Undone[]>(KEY) ?? [];

export function noteUndone(step: Undone): void {
  remember(KEY, [...undone(), step]);
}

export function takeLastUndone(): Undone {
  const steps = undone();
  remember(KEY, steps.slice(0, -1));
  return steps.at(-1) ?? 'saved';
}

/** New work ends what can be redone, as in any editor. */
export function forgetUndone(): void {
  if (undone().length > 0) remember(KEY, []);
}
