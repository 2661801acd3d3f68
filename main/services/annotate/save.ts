import type { InputOf } from '../../../app/api/table.ts';
import { asOneStep } from '../../../app/history/undo.ts';
import { tidyAnswer, type Answer } from '../../../app/model/answer.ts';
import { distinctCitances } from '../../../app/model/citance.ts';
import { Refusal } from '../../../app/model/refusal.ts';
import type { Revision } from '../../../app/model/revision.ts';
import { sidsOf } from '../../../app/model/spans.ts';
import type { Store } from '../../store/store.ts';
import type { Workspace } from '../workspace.ts';
import { wordingSeen } from './repair-revisions.ts';

/** Refuses an answer whose spans are not numbered sentences of the topic's paper. */
export function checkAnswer(store: Store, topic: string, answer: Answer): void {
  if (answer.kind !== 'spans') return;
  const paper = store.paper(answer.paper);
  const fits =
    paper?.work === topic &&
    answer.spans.length > 0 &&
    answer.spans.every((span) => span.end <= paper.text.length && sidsOf(paper, [span]).length > 0);
  if (!fits) throw new Refusal('bad-input', `The answer's spans are not sentences of ${topic}. Pick them again.`);
}

function revisionOf(workspace: Workspace, input: InputOf<'annotate.save'>): Revision<'judgement'> {
  const { id, topic, citance, parents, judgement } = input;
  const listed = distinctCitances(workspace.store.citances(topic)).find((row) => row.id === citance);
  if (!listed) throw new Refusal('not-found', `Topic ${topic} has no such citance. Open the topic again.`);
  if (judgement) checkAnswer(workspace.store, topic, judgement.answer);
  const givenFor = judgement?.givenFor ?? wordingSeen(workspace, listed).text;
  const body = judgement && { ...judgement, answer: tidyAnswer(judgement.answer), givenFor };
  return workspace.revision({ id, kind: 'judgement', topic, subject: citance, parents, body });
}

export function saveJudgement(workspace: Workspace, input: InputOf<'annotate.save'>): void {
  workspace.pool.makeWay();
  workspace.add({ revisions: [revisionOf(workspace, input)] });
}

export function saveGroup(workspace: Workspace, { topic, answers }: InputOf<'annotate.saveGroup'>): void {
  workspace.pool.makeWay();
  const revisions = answers.map((one) =>
    revisionOf(workspace, { ...one, topic, judgement: { ...one.judgement, reuse: 'grouped' } }),
  );
  workspace.add({ revisions: asOneStep(revisions) });
}
