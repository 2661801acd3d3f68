import { sameAnswer } from '../model/answer.ts';
import type { Revision } from '../model/revision.ts';
import type { GoldBasis, Label, LabelledTopic, Topic } from '../model/topic.ts';
import { standingsByAuthor, standingsBySubject, type Standing } from './heads.ts';

/** Where one citance stands. */
export interface CitanceHistory {
  citance: string;
  /** One for each annotator who has answered, forks included, in the order of their names. */
  judgements: Standing<Revision<'judgement'>>[];
  ruling: Standing<Revision<'ruling'>> | null;
  /** The answers have changed since the ruling was made. */
  stale: boolean;
  /** The ruling, or without one every answer, was given for a text that has since changed. */
  outdated: boolean;
  /** People differ on the citance's text, or on whether to reject it. */
  disputed: boolean;
}

/** What the history of a topic's citances is drawn from. */
export type Answers = Pick<Topic, 'citances' | 'judgements' | 'rulings'> &
  Partial<Pick<Topic, 'doubtful' | 'disputed'>>;

function sameOutcome(a: Revision<'judgement'>, b: Revision<'judgement'>): boolean {
  return a.body && b.body ? sameAnswer(a.body.answer, b.body.answer) : a.body === b.body;
}

/** The ids that a ruling made now would record as `considered`. */
export function consideredIds(judgements: CitanceHistory['judgements']): string[] {
  return judgements.flatMap(({ heads }) => heads.map(({ id }) => id)).sort();
}

/** Whether each side holds the same people's same answers, whatever has become of their notes. */
function sameAnswers(then: (Revision<'judgement'> | undefined)[], now: Revision<'judgement'>[]): boolean {
  const match = (a: Revision<'judgement'> | undefined, b: Revision<'judgement'>): boolean =>
    a?.author === b.author && sameOutcome(a, b);
  return then.every((a) => now.some((b) => match(a, b))) && now.every((b) => then.some((a) => match(a, b)));
}

export function citanceHistories(topic: Answers): CitanceHistory[] {
  const answered = standingsByAuthor(topic.judgements, sameOutcome);
  const ruled = standingsBySubject(topic.rulings);
  const byId = new Map(ruled.size > 0 ? topic.judgements.map((one) => [one.id, one]) : []);
  const [doubtful, disputed] = [new Set(topic.doubtful), new Set(topic.disputed)];
  return topic.citances.map(({ id }) => {
    const judgements = (answered.get(id) ?? []).filter(({ current, forked }) => current.body ?? forked);
    const rulings = ruled.get(id);
    const ruling = rulings?.current.body || rulings?.forked ? rulings : null;
    const considered = ruling?.current.body?.considered.map((one) => byId.get(one)) ?? [];
    const basis = ruling ? [ruling] : judgements;
    return {
      citance: id,
      judgements,
      ruling,
      stale:
        !!ruling &&
        !sameAnswers(
          considered,
          judgements.flatMap(({ heads }) => heads),
        ),
      outdated: basis.length > 0 && basis.every(({ current }) => doubtful.has(current.id)),
      disputed: disputed.has(id),
    };
  });
}

export function goldBasis({ judgements, ruling, stale, outdated, disputed }: CitanceHistory): GoldBasis {
  if (ruling) return ruling.forked || outdated ? 'open' : stale ? 'stale ruling' : 'ruling';
  const [first, second] = judgements;
  if (!first) return disputed ? 'open' : 'unanswered';
  const agreed = judgements.every(({ current, forked }) => !forked && sameOutcome(current, first.current));
  if (!agreed || outdated || disputed) return 'open';
  return second ? 'unanimous' : 'single answer';
}

/** Which answers count. */
export type LabelPolicy =
  /** A fresh ruling, otherwise everyone's answers: for training and scoring. */
  | { use: 'best' }
  /** Everyone's answers, or one person's, as they gave them. */
  | { use: 'answers'; annotator?: string }
  /** One person's answers, each outranked by a fresh ruling: what may steer their proposals. */
  | { use: 'own'; annotator: string }
  /** Rulings, even stale ones, and otherwise answers that nobody contradicts, even lone ones. */
  | { use: 'gold' }
  /** Fresh rulings, and otherwise answers on which two or more agree. */
  | { use: 'agreed' };

const GOLD_BASES: Record<'gold' | 'agreed', GoldBasis[]> = {
  gold: ['ruling', 'stale ruling', 'unanimous', 'single answer'],
  agreed: ['ruling', 'unanimous'],
};

type Counted = Revision<'judgement' | 'ruling'>;

function countedFor(history: CitanceHistory, policy: LabelPolicy): Counted[] {
  const { judgements, ruling, stale, outdated } = history;
  // A fork counts for nothing until a person has settled it.
  const answers = judgements.filter(({ forked }) => !forked).map(({ current }) => current);
  const ruled = ruling && !ruling.forked ? ruling.current : null;
  const fresh = stale || outdated ? null : ruled;
  switch (policy.use) {
    case 'best':
      return fresh ? [fresh] : answers;
    case 'answers':
      return answers.filter(({ author }) => author === (policy.annotator ?? author));
    case 'own': {
      const own = answers.filter(({ author }) => author === policy.annotator);
      return fresh && (own.length > 0 || fresh.author === policy.annotator) ? [fresh] : own;
    }
    case 'gold':
    case 'agreed':
      if (!GOLD_BASES[policy.use].includes(goldBasis(history))) return [];
      return ruled ? [ruled] : answers.slice(0, 1);
  }
}

/** The one source of labels for training, scoring and export. Proposals are not in the history, so none gets here. */
export function labelsFor(topic: Answers, policy: LabelPolicy): Label[] {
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
