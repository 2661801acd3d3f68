import { sameAnswer } from '../model/answer.ts';
import type { Revision } from '../model/revision.ts';
import type { Label, LabelledTopic, Topic } from '../model/topic.ts';
import { standingsByAuthor, standingsBySubject, type Standing } from './heads.ts';

/** Where one citance stands. */
export interface CitanceHistory {
  citance: string;
  /** One for each annotator who has answered, forks included, in the order of their names. */
  judgements: Standing<Revision<'judgement'>>[];
  ruling: Standing<Revision<'ruling'>> | null;
  /** The answers have changed since the ruling was made. */
  stale: boolean;
}

function sameOutcome(a: Revision<'judgement'>, b: Revision<'judgement'>): boolean {
  return a.body && b.body ? sameAnswer(a.body.answer, b.body.answer) : a.body === b.body;
}

/** The ids that a ruling made now would record as `considered`. */
export function consideredIds(judgements: CitanceHistory['judgements']): string[] {
  return judgements.flatMap(({ heads }) => heads.map(({ id }) => id)).sort();
}

export function citanceHistories(topic: Pick<Topic, 'citances' | 'judgements' | 'rulings'>): CitanceHistory[] {
  const answered = standingsByAuthor(topic.judgements, sameOutcome);
  const ruled = standingsBySubject(topic.rulings);
  return topic.citances.map(({ id }) => {
    const judgements = (answered.get(id) ?? []).filter(({ current, forked }) => current.body ?? forked);
    const rulings = ruled.get(id);
    const ruling = rulings?.current.body || rulings?.forked ? rulings : null;
    const considered = ruling?.current.body?.considered.toSorted().join();
    return { citance: id, judgements, ruling, stale: !!ruling && considered !== consideredIds(judgements).join() };
  });
}

/** Which answers count. */
export type LabelPolicy =
  /** A fresh ruling, otherwise everyone's answers: for training and scoring. */
  | { use: 'best' }
  /** Everyone's answers, or one person's, as they gave them. */
  | { use: 'answers'; annotator?: string }
  /** One person's answers, each outranked by a fresh ruling: what may steer their proposals. */
  | { use: 'own'; annotator: string }
  /** Rulings, even stale ones, and otherwise unanimous answers. */
  | { use: 'gold' };

type Counted = Revision<'judgement' | 'ruling'>;

function countedFor({ judgements, ruling, stale }: CitanceHistory, policy: LabelPolicy): Counted[] {
  // A fork counts for nothing until a person has settled it.
  const answers = judgements.filter(({ forked }) => !forked).map(({ current }) => current);
  const ruled = ruling && !ruling.forked ? ruling.current : null;
  const fresh = stale ? null : ruled;
  switch (policy.use) {
    case 'best':
      return fresh ? [fresh] : answers;
    case 'answers':
      return answers.filter(({ author }) => author === (policy.annotator ?? author));
    case 'own': {
      const own = answers.filter(({ author }) => author === policy.annotator);
      return fresh && (own.length > 0 || fresh.author === policy.annotator) ? [fresh] : own;
    }
    case 'gold': {
      if (ruling) return ruled ? [ruled] : [];
      const unanimous = answers.length === judgements.length && answers.every((one) => sameOutcome(one, answers[0]!));
      return unanimous ? answers.slice(0, 1) : [];
    }
  }
}

/** The one source of labels for training, scoring and export. Proposals are not in the history, so none gets here. */
export function labelsFor(topic: Pick<Topic, 'citances' | 'judgements' | 'rulings'>, policy: LabelPolicy): Label[] {
  return citanceHistories(topic).flatMap((history) => {
    const counted = countedFor(history, policy);
    return counted.flatMap(({ id, kind, author, body }) => {
      if (!body) return [];
      const weight = 1 / counted.length;
      return { citance: history.citance, annotator: author, answer: body.answer, weight, source: kind, revision: id };
    });
  });
}

export function labelled(topic: Topic, policy: LabelPolicy): LabelledTopic {
  const { id, paper, citances, summaries } = topic;
  return { id, paper, citances, summaries, labels: labelsFor(topic, policy) };
}
