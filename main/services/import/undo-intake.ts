import type { Undone } from '../../../app/api/corpus.ts';
import { heads } from '../../../app/history/heads.ts';
import type { Intake } from '../../../app/model/intake.ts';
import { refusalAt } from '../../../app/model/refusal.ts';
import type { Revision } from '../../../app/model/revision.ts';
import { someOf } from '../../../app/model/wording.ts';
import { workText } from '../../../app/reports/work-text.ts';
import { intakesOf } from '../../store/intakes.ts';
import type { Store } from '../../store/store.ts';
import { countsIn, countsLess } from '../project/counts.ts';
import { takeSnapshot } from '../project/snapshots.ts';
import type { Workspace } from '../workspace.ts';

export const lastIntake = (store: Store): Intake | null => intakesOf(store).cards().at(-1) ?? null;

const ABOUT_A_CITANCE = new Set(['judgement', 'ruling', 'repair', 'repairRequest']);

/** The work that stands in the project, and would lose its topic, its citance, or what it corrected or ruled on. */
function stranded(store: Store, removed: ReadonlySet<string>): Revision[] {
  const revisions = store.allRevisions();
  const byId = new Map(revisions.map((revision) => [revision.id, revision]));
  const citances = new Map(store.topicIds().map((id) => [id, new Set(store.citances(id).map((one) => one.id))]));
  const builtOn = new Set(removed);
  for (const { id, parents } of revisions) if (parents.some((parent) => builtOn.has(parent))) builtOn.add(id);
  return heads([...byId.values()]).filter(({ id, kind, topic, subject, body }) => {
    if (!body || kind === 'handout') return false;
    if (builtOn.has(id) || ('considered' in body && body.considered.some((one) => removed.has(one)))) return true;
    return topic !== '' && (!citances.has(topic) || (ABOUT_A_CITANCE.has(kind) && !citances.get(topic)!.has(subject)));
  });
}

/** Removes what the last import or merge added. No trace of that travels, so the same file can be brought in again. */
export function undoIntake(workspace: Workspace, { id }: { id?: string } = {}): Undone {
  const { store } = workspace;
  const intake = lastIntake(store);
  if (!intake) throw refusalAt('not-found', store.path, `it has no import or merge to take back.`);
  if (intake.id !== (id ?? intake.id)) {
    const last = `the ${intake.kind} of ${someOf(intake.files)}`;
    throw refusalAt(
      'not-allowed',
      store.path,
      `only the last one can be taken back, and that is now ${last}. Nothing was changed.`,
    );
  }
  takeSnapshot(workspace, 'before an undo');
  const removed = store.transaction(() => {
    const { added, local } = intakesOf(store).content(intake.id)!;
    const before = countsIn(store);
    store.remove(added);
    const lost = stranded(store, new Set(added.revisions));
    if (lost.length > 0) {
      const what = `later work rests on the ${intake.kind} of ${someOf(intake.files)}: ${workText(lost)}`;
      throw refusalAt('not-allowed', store.path, `${what}. Nothing was changed; undo that work first.`);
    }
    for (const [key, value] of Object.entries(local)) store.setLocal(key, value);
    intakesOf(store).remove(intake.id);
    return countsLess(before, countsIn(store));
  });
  workspace.emit({ type: 'changed', topics: null, kinds: null });
  return { ...intake, removed };
}
