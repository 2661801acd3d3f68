import type { InputOf } from '../../../app/api/table.ts';
import type { Fork } from '../../../app/api/team.ts';
import { outlineOf } from '../../../app/evaluation/agreement/items.ts';
import { heads, standing, type Standing } from '../../../app/history/heads.ts';
import { citanceHistories } from '../../../app/history/labels.ts';
import { citanceNumber } from '../../../app/model/citance.ts';
import { textOf } from '../../../app/model/paper.ts';
import { questionRule } from '../../../app/model/questions.ts';
import { Refusal } from '../../../app/model/refusal.ts';
import { PROJECT, type Revision } from '../../../app/model/revision.ts';
import type { Topic } from '../../../app/model/topic.ts';
import type { Store } from '../../store/store.ts';
import { authored } from '../project/citances.ts';
import { isLead, presentAnnotator } from '../project/settings.ts';
import type { Workspace } from '../workspace.ts';
import { seesOthers } from './access.ts';
import { editionForks, repairForks, settleRepair, stamp } from './repair-forks.ts';

/** The settings whose rival versions people must choose between. */
export const SETTINGS = ['guidelines', 'scheme'] as const;

const TITLES = { guidelines: 'The guidelines', scheme: 'The facets and questions' };

/** What a chain says: one revision, or each side of a fork. */
export function versionsOf<R extends Revision>(chain: Standing<R> | null): R[] {
  if (!chain) return [];
  return chain.forked ? chain.heads : [chain.current];
}

function answerForks(topic: Topic): Fork[] {
  const { paper } = topic;
  return citanceHistories(topic).flatMap(({ citance, judgements }, index) =>
    judgements
      .filter(({ forked }) => forked)
      .map((fork) => ({
        kind: 'judgement' as const,
        topic: topic.id,
        subject: citance,
        title: `The answer of ${fork.current.author} to citance ${citanceNumber(topic.citances[index]!)} of ${topic.id}`,
        text: topic.citances[index]!.text,
        versions: fork.heads.map((head) => {
          const answer = head.body?.answer;
          const text = answer?.kind === 'spans' ? answer.spans.map((span) => textOf(paper, span)).join(' … ') : '';
          return { ...stamp(head), outline: answer ? outlineOf(paper, answer) : null, text };
        }),
      })),
  );
}

/** Only a lead decides how a citance or a paper reads. */
export function topicForks(store: Store, topic: Topic, leads: boolean): Fork[] {
  return [...(leads ? [...editionForks(store, topic.id), ...repairForks(store, topic.id)] : []), ...answerForks(topic)];
}

function settingText({ body }: Revision<(typeof SETTINGS)[number]>): string {
  if (!body) return '';
  if ('text' in body) return body.text;
  const meanings = (parts: { label: string; description: string }[]): string[] =>
    parts.map(({ label, description }) => `${label}: ${description}`);
  const questions = (body.questions ?? []).flatMap((question) => [
    `${question.label} (${questionRule(question)})`,
    ...meanings(question.values),
  ]);
  return [...meanings(body.facets), ...questions].join('\n');
}

export function settingForks(store: Store): Fork[] {
  return SETTINGS.flatMap((kind) => {
    const fork = standing(store.revisions(kind, PROJECT));
    if (!fork?.forked) return [];
    const versions = fork.heads.map((head) => ({ ...stamp(head), outline: null, text: settingText(head) }));
    return { kind, topic: PROJECT, subject: '', title: TITLES[kind], text: '', versions };
  });
}

/** The choice descends from every version. An answer stays its annotator's, whoever chose it. */
export function settleFork(workspace: Workspace, { topic, keep }: InputOf<'team.settleFork'>): void {
  const { store } = workspace;
  const leads = isLead(workspace);
  if (leads && settleRepair(workspace, topic, keep)) return;
  const revisions: Revision[] =
    topic === PROJECT
      ? SETTINGS.flatMap((kind) => store.revisions(kind, PROJECT))
      : [...authored(store, 'judgement', topic), ...(leads ? store.revisions('edition', topic) : [])];
  const kept = heads(revisions).find(({ id }) => id === keep);
  const isAnswer = kept?.kind === 'judgement';
  if (!kept || (isAnswer && !seesOthers(workspace) && kept.author !== presentAnnotator(workspace))) {
    throw new Refusal('not-found', 'That version is no longer one to choose from. Nothing was changed.');
  }
  const { kind, subject, author } = kept;
  const chain = revisions.filter(
    (other) => other.kind === kind && other.subject === subject && (!isAnswer || other.author === author),
  );
  // The time that the answer took is counted where it was given.
  const body = kept.body && 'seconds' in kept.body ? { ...kept.body, seconds: undefined } : kept.body;
  const choice = workspace.revision({ kind, topic, subject, parents: heads(chain).map(({ id }) => id), body });
  workspace.add({ revisions: [isAnswer ? { ...choice, author } : choice] });
}
