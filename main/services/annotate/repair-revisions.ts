import { heads } from '../../../app/history/heads.ts';
import { liveAnswers, wordingSeenBy, type Wording } from '../../../app/history/repairs.ts';
import type { Citance } from '../../../app/model/citance.ts';
import type { Revision } from '../../../app/model/revision.ts';
import { nextRevision } from '../project/chains.ts';
import { authored, repairedIn } from '../project/citances.ts';
import { isLead, presentAnnotator, viewerOf } from '../project/settings.ts';
import type { Workspace } from '../workspace.ts';

/** The citance as the present annotator sees it, rejected or not. */
export function wordingSeen(workspace: Workspace, { cited, id, text, sids }: Citance): Wording {
  const repaired = repairedIn(workspace.store, cited).get(id);
  return repaired ? wordingSeenBy(repaired, viewerOf(workspace)) : { text, sids, rejected: false };
}

/** A lead's repair. It settles every request so far, and is made in view of every answer so far. */
export function decidedRepair(
  workspace: Workspace,
  { cited: topic, id: subject }: Citance,
  { text, sids, rejected }: Wording,
): Revision<'repair'> {
  const of = <Kind extends 'judgement' | 'ruling' | 'repairRequest'>(kind: Kind): Revision<Kind>[] =>
    workspace.store.revisions(kind, topic).filter((revision) => revision.subject === subject);
  const seen = [...heads(of('repairRequest')), ...liveAnswers([...of('judgement'), ...of('ruling')])];
  const body = { text, sids, rejected, settles: seen.map(({ id }) => id) };
  return nextRevision(workspace, { kind: 'repair', topic, subject }, body);
}

/** The revision for a change to a citance: a lead's decides, and an annotator's is their own request. */
export function repairOf(workspace: Workspace, citance: Citance, change: Partial<Wording>): Revision {
  const { store } = workspace;
  const { cited: topic, id: subject } = citance;
  const wanted = { ...wordingSeen(workspace, citance), ...change };
  const repaired = repairedIn(store, topic).get(subject);
  // Bringing a rejected citance back hides nobody's work.
  if (isLead(workspace) || repaired?.wording.rejected) return decidedRepair(workspace, citance, wanted);
  const present = presentAnnotator(workspace);
  const own = authored(store, 'repairRequest', topic).filter(
    (one) => one.subject === subject && one.author === present,
  );
  const from = repaired?.pending.find(({ author }) => author === present)?.body?.from ?? repaired?.wording.text;
  const parents = heads(own).map(({ id }) => id);
  const body = { ...wanted, from: from ?? citance.text };
  return workspace.revision({ kind: 'repairRequest', topic, subject, parents, body });
}
