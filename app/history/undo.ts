import { type Revision, isImported } from '../model/revision.ts';

/**
 * What one author can undo and redo next, from their revisions in the order they were stored.
 * The stacks are derived from the history alone, so they survive a restart.
 */
export function undoStacks<R extends Revision>(revisions: readonly R[]): { undo: R | null; redo: R | null } {
  const undo: R[] = [];
  let redo: R[] = [];
  for (const revision of revisions) {
    if (isImported(revision)) continue;
    if (revision.reverts && revision.reverts === undo.at(-1)?.id) {
      undo.pop();
      redo.push(revision);
      continue;
    }
    if (revision.reverts && revision.reverts === redo.at(-1)?.id) redo.pop();
    else redo = [];
    undo.push(revision);
  }
  return { undo: undo.at(-1) ?? null, redo: redo.at(-1) ?? null };
}

/** The body that a revision replaced: appending it again is the undo. */
export function bodyBefore<R extends Revision>(revision: R, history: readonly R[]): R['body'] {
  return history.find(({ id }) => id === revision.parents[0])?.body ?? null;
}

/** Marks revisions as the work of one action. */
export function asOneStep<R extends Revision>(revisions: readonly R[]): R[] {
  return revisions.map((revision) => ({ ...revision, step: revisions[0]!.id }));
}

/** Rulings that were stored without a marker are one step if they share their time. */
function stepOf({ step, kind, at, id }: Revision): string | undefined {
  return step ?? (kind === 'ruling' ? at : id);
}

/** The revisions that the next undo or redo reverts, the latest first. Empty if there is nothing to revert. */
export function nextStep<R extends Revision>(revisions: readonly R[], direction: 'undo' | 'redo'): R[] {
  const last = undoStacks(revisions)[direction];
  return last ? revisions.filter((revision) => stepOf(revision) === stepOf(last)).reverse() : [];
}
