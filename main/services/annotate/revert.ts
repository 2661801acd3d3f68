import type { Reverted } from '../../../app/api/annotate.ts';
import { joinedNames } from '../../../app/history/aliases.ts';
import { heads } from '../../../app/history/heads.ts';
import { bodyBefore, undoStacks } from '../../../app/history/undo.ts';
import type { Workspace } from '../workspace.ts';

/** Undoes or redoes by appending the earlier body, so that nothing is erased. */
export function revert(workspace: Workspace, direction: 'undo' | 'redo'): Reverted | null {
  const { store, annotator } = workspace;
  const aliases = store.revisions('alias');
  const joined = joinedNames(aliases);
  const spellings = [annotator, joined(annotator), ...aliases.map(({ subject }) => subject)].filter(
    (name) => joined(name) === joined(annotator),
  );
  // A paper's first edition has no parent: it is the paper's arrival, not a repair to undo.
  const own = store
    .revisionsBy(spellings, ['judgement', 'repair', 'edition'])
    .filter(({ kind, parents }) => kind !== 'edition' || parents.length > 0);
  const target = undoStacks(own)[direction];
  if (!target) return null;

  const { kind, topic, subject } = target;
  const chain = (kind === 'judgement' ? own : store.revisions(kind, topic)).filter(
    (revision) => revision.kind === kind && revision.subject === subject,
  );
  const parents = heads(chain).map(({ id }) => id);
  const body = bodyBefore(target, chain);
  workspace.add({ revisions: [workspace.revision({ kind, topic, subject, parents, reverts: target.id, body })] });
  return { topic, citance: kind === 'edition' ? null : subject };
}
