import type { Revision } from '../model/revision.ts';

/**
 * What one author can undo and redo next, from their revisions in the order they were stored.
 * The stacks are derived from the history alone, so they survive a restart.
 */
export function undoStacks<R extends Revision>(revisions: readonly R[]): { undo: R | null; redo: R | null } {
  const undo: R[] = [];
  let redo: R[] = [];
  for (const revision of revisions) {
    if (!revision.at) continue; // Imported, so not something that they did here.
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
