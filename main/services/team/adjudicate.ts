import type { InputOf } from '../../../app/api/table.ts';
import type { Case } from '../../../app/api/team.ts';
import { heads } from '../../../app/history/heads.ts';
import { citanceHistories, consideredIds } from '../../../app/history/labels.ts';
import { asOneStep, bodyBefore, nextStep } from '../../../app/history/undo.ts';
import { tidyAnswer } from '../../../app/model/answer.ts';
import { disagreementOf, DISAGREEMENTS } from '../../../app/model/disagreement.ts';
import { Refusal } from '../../../app/model/refusal.ts';
import type { Revision } from '../../../app/model/revision.ts';
import { mergeSpans, overlaps } from '../../../app/model/spans.ts';
import type { Store } from '../../store/store.ts';
import { checkAnswer } from '../annotate/save.ts';
import { authored, citancesOf } from '../project/citances.ts';
import { presentAnnotator } from '../project/settings.ts';
import { loadTopic, referencePaper } from '../project/topics.ts';
import type { Workspace } from '../workspace.ts';
import { versionsOf } from './forks.ts';

/** The ids that each citance's next ruling supersedes. */
function rulingHeads(rulings: readonly Revision<'ruling'>[]): (citance: string) => string[] {
  const ends = Map.groupBy(heads(rulings), ({ subject }) => subject);
  return (citance) => (ends.get(citance) ?? []).map(({ id }) => id).sort();
}

export function casesOf(store: Store, topicId: string): Case[] {
  const topic = loadTopic(store, topicId);
  const parentsOf = rulingHeads(topic.rulings);
  const cases = citanceHistories(topic).flatMap(({ citance, judgements, ruling, ...state }, index): Case | [] => {
    if (judgements.length === 0 && !ruling) return [];
    const answers = judgements
      .flatMap(versionsOf)
      .flatMap(({ author, body }) => (body ? { annotator: author, judgement: body } : []));
    const kind = disagreementOf(
      topic.paper,
      answers.map(({ judgement }) => judgement.answer),
    );
    return {
      citance: topic.citances[index]!,
      // Someone who withdrew the answer on another computer does not wholly agree.
      kind: kind === 'unanimous' && judgements.some(({ forked }) => forked) ? 'partial' : kind,
      answers,
      considered: consideredIds(judgements),
      parents: parentsOf(citance),
      rulings: versionsOf(ruling).flatMap(({ author, body }) => (body ? { ...body, author } : [])),
      stale: state.stale,
      outdated: state.outdated,
      disputed: state.disputed,
    };
  });
  return cases.sort((a, b) => DISAGREEMENTS.indexOf(a.kind) - DISAGREEMENTS.indexOf(b.kind));
}

/** `considered` and `givenFor` come from the screen, so what arrived unseen flags the ruling at once. */
export function saveRuling(
  workspace: Workspace,
  { topic, citance, parents, ruling }: InputOf<'adjudicate.rule'>,
): void {
  const { store } = workspace;
  const text = citancesOf(store, topic).find(({ id }) => id === citance)?.text;
  if (text === undefined) throw new Refusal('not-found', `Topic ${topic} has no such citance. Open the topic again.`);
  let body = ruling;
  if (ruling) {
    const answer = tidyAnswer(ruling.answer);
    const chosen = answer.kind === 'spans' ? answer : { paper: referencePaper(store, topic).id, spans: [] };
    const alsoValid = mergeSpans(ruling.alsoValid).filter((span) => !chosen.spans.some((gold) => overlaps(gold, span)));
    checkAnswer(store, topic, answer);
    if (alsoValid.length > 0)
      checkAnswer(store, topic, { kind: 'spans', paper: chosen.paper, spans: alsoValid, facets: [] });
    body = { ...ruling, answer, alsoValid, givenFor: ruling.givenFor ?? text };
  }
  addStep(workspace, topic, [{ subject: citance, parents, body }]);
}

type Change = Pick<Revision<'ruling'>, 'subject' | 'parents' | 'body' | 'reverts'>;

function addStep(workspace: Workspace, topic: string, changes: Change[]): void {
  const revisions = changes.map((change) => workspace.revision({ kind: 'ruling', topic, ...change }));
  workspace.add({ revisions: asOneStep(revisions) });
}

export function acceptUnanimous(workspace: Workspace, topic: string): number {
  const changes = casesOf(workspace.store, topic)
    .filter(
      ({ kind, rulings, outdated, disputed }) => kind === 'unanimous' && rulings.length === 0 && !outdated && !disputed,
    )
    .map(({ citance, parents, answers, considered }) => ({
      subject: citance.id,
      parents,
      body: { answer: answers[0]!.judgement.answer, alsoValid: [], considered, note: '', givenFor: citance.text },
    }));
  addStep(workspace, topic, changes);
  return changes.length;
}

export function revertRulings(workspace: Workspace, { topic, direction }: InputOf<'adjudicate.revert'>): string[] {
  const rulings = authored(workspace.store, 'ruling', topic);
  const adjudicator = presentAnnotator(workspace);
  const own = rulings.filter(({ author }) => author === adjudicator);
  const step = nextStep(own, direction);
  const parentsOf = rulingHeads(rulings);
  const changes = step.map((target) => ({
    subject: target.subject,
    parents: parentsOf(target.subject),
    reverts: target.id,
    body: bodyBefore(target, rulings),
  }));
  addStep(workspace, topic, changes);
  return step.map(({ subject }) => subject);
}
