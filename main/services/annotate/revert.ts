import type { Reverted } from '../../../app/api/annotate.ts';
import { joinedNames } from '../../../app/history/aliases.ts';
import { heads } from '../../../app/history/heads.ts';
import { asOneStep, bodyBefore, nextStep } from '../../../app/history/undo.ts';
import type { Workspace } from '../workspace.ts';
import { actionName } from './action-name.ts';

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
    .revisionsBy(spellings, ['judgement', 'repair', 'repairRequest', 'edition'])
    .filter(({ kind, parents }) => kind !== 'edition' || parents.length > 0);
  const step = nextStep(own, direction);
  if (step.length === 0) return null;

  const reverting = step.map((target) => {
    const { kind, topic, subject } = target;
    const chain = (kind === 'judgement' || kind === 'repairRequest' ? own : store.revisions(kind, topic)).filter(
      (revision) => revision.kind === kind && revision.subject === subject,
    );
    const parents = heads(chain).map(({ id }) => id);
    return workspace.revision({ kind, topic, subject, parents, reverts: target.id, body: bodyBefore(target, chain) });
  });
  workspace.add({ revisions: asOneStep(reverting) });

  // An action is named by the last change that it made. An undo holds its changes in reverse.
  const [from, to] = direction === 'undo' ? [reverting[0]!, step[0]!] : [step.at(-1)!, reverting.at(-1)!];
  const { kind, topic, subject } = to;
  const action = actionName(store, { from, to, changes: step.length });
  // A group leads back to the citance from which it was answered.
  const first = direction === 'undo' ? step.at(-1)! : step[0]!;
  return { topic, citance: kind === 'edition' ? null : kind === 'judgement' ? first.subject : subject, action };
}
