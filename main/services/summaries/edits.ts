import { standing } from '../../../app/history/heads.ts';
import { bodyBefore, undoStacks } from '../../../app/history/undo.ts';
import { canonicalJson } from '../../../app/model/identity.ts';
import type { Paper } from '../../../app/model/paper.ts';
import type { Revision } from '../../../app/model/revision.ts';
import { sentenceSpans, sentencesOf } from '../../../app/model/spans.ts';
import type { LineId, SummaryEdits } from '../../../app/model/summary.ts';
import { noEdits } from '../../../app/summaries/edits.ts';
import { carryOver } from '../../../app/text/carry-over.ts';
import { proposalSetup } from '../engine/setup.ts';
import { authored } from '../project/citances.ts';
import { presentAnnotator } from '../project/settings.ts';
import type { Workspace } from '../workspace.ts';

export function editHistory(workspace: Workspace, topic: string): Revision<'summaryEdits'>[] {
  const annotator = presentAnnotator(workspace);
  return authored(workspace.store, 'summaryEdits', topic).filter(({ author }) => author === annotator);
}

/** Finds the sentences that were edited in one edition in another, by quotation. */
function carried(edits: SummaryEdits, from: Paper | null, to: Paper): SummaryEdits {
  const found = (id: number): number[] =>
    from ? sentencesOf(to, carryOver(sentenceSpans(from, [id]), from, to).spans) : [];
  const carry = (ids: LineId[]): LineId[] => [
    ...new Set(ids.flatMap((id): LineId[] => (typeof id === 'number' ? found(id) : [id]))),
  ];
  const pinned = carry(edits.pinned);
  const removed = carry(edits.removed).filter((id) => !pinned.includes(id));
  return { ...edits, paper: to.id, pinned, removed, order: carry(edits.order) };
}

/** The present annotator's edits, on this edition of the topic's paper. */
export function currentEdits(workspace: Workspace, paper: Paper): SummaryEdits {
  const edits = standing(editHistory(workspace, paper.work))?.current.body;
  if (!edits) return { ...noEdits(paper.id), method: proposalSetup(workspace).recipe.summary.method };
  return edits.paper === paper.id ? edits : carried(edits, workspace.store.paper(edits.paper), paper);
}

function append(workspace: Workspace, topic: string, body: SummaryEdits | null, reverts?: string): void {
  const history = editHistory(workspace, topic);
  // The head on screen comes first, because undo returns to the first parent.
  const parents = standing(history)?.heads.map(({ id }) => id) ?? [];
  const change = { kind: 'summaryEdits', topic, subject: '', parents, body, reverts } as const;
  workspace.add({ revisions: [workspace.revision(change)] });
}

/** An edit that changes nothing leaves no step to undo. */
export function saveEdits(workspace: Workspace, paper: Paper, edits: SummaryEdits): void {
  if (canonicalJson(edits) !== canonicalJson(currentEdits(workspace, paper))) append(workspace, paper.work, edits);
}

export function revertEdits(workspace: Workspace, topic: string, direction: 'undo' | 'redo'): void {
  const history = editHistory(workspace, topic);
  const target = undoStacks(history)[direction];
  if (target) append(workspace, topic, bodyBefore(target, history), target.id);
}
