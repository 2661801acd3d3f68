import type { ReferenceScore, WrittenSummaries } from '../../../app/api/summaries.ts';
import type { InputOf } from '../../../app/api/table.ts';
import { rouge } from '../../../app/evaluation/rouge.ts';
import { standing } from '../../../app/history/heads.ts';
import { labelled } from '../../../app/history/labels.ts';
import type { Revision } from '../../../app/model/revision.ts';
import { SUMMARY_TARGETS } from '../../../app/model/summary.ts';
import type { LabelledTopic } from '../../../app/model/topic.ts';
import { confirmedLinks } from '../../../app/summaries/evidence.ts';
import { impliedReferences } from '../../../app/summaries/lines.ts';
import { authored } from '../project/citances.ts';
import { presentAnnotator, modeIn } from '../project/settings.ts';
import { loadTopic, referencePaper } from '../project/topics.ts';
import type { Workspace } from '../workspace.ts';

/** The kind under which an annotator's own summary is stored and exported. */
const OWN = 'human';

/** Outside assisted mode the annotator sees their own answers and summaries, and no one else's. */
export function visibleTopic(workspace: Workspace, id: string): LabelledTopic {
  const topic = loadTopic(workspace.store, id);
  if (modeIn(workspace, id) === 'assisted') return labelled(topic, { use: 'best' });
  const annotator = presentAnnotator(workspace);
  const summaries = topic.summaries.filter(({ author }) => author === annotator);
  return labelled({ ...topic, summaries }, { use: 'answers', annotator });
}

export function ownSummary(workspace: Workspace, topic: string): WrittenSummaries['own'] {
  const annotator = presentAnnotator(workspace);
  const textOf = ({ body }: Revision<'summary'>): string => body?.text ?? '';
  const chain = authored(workspace.store, 'summary', topic).filter(
    ({ author, subject }) => author === annotator && subject === OWN,
  );
  const found = standing(chain, (a, b) => textOf(a) === textOf(b));
  if (!found) return { text: '', heads: [], rivals: [] };
  const { current, heads, forked } = found;
  return { text: textOf(current), heads: heads.map(({ id }) => id), rivals: forked ? heads.map(textOf) : [] };
}

function othersOf(workspace: Workspace, { summaries }: LabelledTopic): LabelledTopic['summaries'] {
  const annotator = presentAnnotator(workspace);
  return summaries.filter(({ kind, author }) => kind !== OWN || author !== annotator);
}

export function writtenSummaries(workspace: Workspace, id: string): WrittenSummaries {
  const topic = visibleTopic(workspace, id);
  const own = ownSummary(workspace, id);
  return { paper: topic.paper.id, confirmed: confirmedLinks(topic), own, others: othersOf(workspace, topic) };
}

/** Emptying the text withdraws the summary. */
export function saveOwnSummary(workspace: Workspace, { id, topic, parents, text }: InputOf<'summary.save'>): null {
  referencePaper(workspace.store, topic);
  const body = text.trim() === '' ? null : { text };
  workspace.add({ revisions: [workspace.revision({ id, kind: 'summary', topic, subject: OWN, parents, body })] });
  return null;
}

export function scoreSummary(workspace: Workspace, input: InputOf<'summary.score'>): ReferenceScore[] {
  const topic = visibleTopic(workspace, input.topic);
  const all = impliedReferences(input.kind === 'own' ? { ...topic, summaries: othersOf(workspace, topic) } : topic);
  return SUMMARY_TARGETS.filter((kind) => kind !== input.kind && all[kind].length > 0).map((kind) => ({
    kind,
    references: all[kind].length,
    ...rouge(input.text, all[kind], ['rouge2', 'rougeSU4']),
  }));
}
