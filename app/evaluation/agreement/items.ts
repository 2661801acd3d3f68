import { citanceHistories } from '../../history/labels.ts';
import { provenanceOf, type AgreementItem, type ComparedAnswer, type Outline } from '../../model/agreement.ts';
import type { Answer, Judgement } from '../../model/answer.ts';
import { canonicalJson } from '../../model/identity.ts';
import type { Paper } from '../../model/paper.ts';
import { sidsOf } from '../../model/spans.ts';
import type { Topic } from '../../model/topic.ts';

const ascending = (sids: readonly number[]): number[] => [...new Set(sids)].sort((a, b) => a - b);

/** `unresolved` are sentence numbers that the paper lacks. Annotators can still agree on them. */
export function outlineOf(paper: Paper, answer: Answer, unresolved: readonly number[] = []): Outline {
  const asked = answer.questions && { questions: answer.questions };
  if (answer.kind !== 'spans') return { kind: answer.kind, sids: [], facets: [], ...asked };
  const sids = ascending([...sidsOf(paper, answer.spans), ...unresolved]);
  return { kind: 'spans', sids, facets: [...new Set(answer.facets)].sort(), ...asked };
}

export function sameOutline(a: Outline, b: Outline): boolean {
  const gist = ({ kind, sids, facets, questions }: Outline): string => canonicalJson([kind, sids, facets, questions]);
  return gist(a) === gist(b);
}

function compared(paper: Paper, annotator: string, judgement: Judgement): ComparedAnswer {
  const { answer, unresolved, shown, beforeReveal, reuse } = judgement;
  // Only the final answer is carried over when the paper is repaired.
  const sameEdition = beforeReveal?.kind !== 'spans' || beforeReveal.paper === paper.id;
  return {
    ...outlineOf(paper, answer, unresolved),
    annotator,
    mode: provenanceOf(judgement),
    ...(reuse && { reuse }),
    proposal: typeof shown === 'string' ? null : { top: shown.candidates[0] ?? null, sids: ascending(shown.proposed) },
    beforeReveal: beforeReveal && sameEdition ? outlineOf(paper, beforeReveal) : null,
  };
}

/** The topic's answered citances. Rulings play no part, and a fork counts only once it is settled. */
export function agreementItems(topic: Topic): AgreementItem[] {
  return citanceHistories(topic).flatMap(({ citance, judgements }, index) => {
    const answers = judgements.flatMap(({ current: { author, body }, forked }) =>
      body && !forked ? compared(topic.paper, author, body) : [],
    );
    const topProposal = answers.flatMap(({ proposal }) => proposal?.top ?? [])[0] ?? null;
    const { text } = topic.citances[index]!;
    return answers.length > 0 ? { topic: topic.id, citance, text, answers, topProposal } : [];
  });
}

/** Some of an item's answers, with the item's place in the report. */
export interface PlacedAnswers extends AgreementItem {
  place: number;
}

export type PlacedAnswer = ComparedAnswer & Omit<PlacedAnswers, 'answers'>;

export function eachAnswer(items: readonly PlacedAnswers[]): PlacedAnswer[] {
  return items.flatMap(({ answers, ...item }) => answers.map((answer) => ({ ...answer, ...item })));
}

/** The items in which two answers or more pass the test, with those answers alone. */
export function comparable(
  items: readonly PlacedAnswers[],
  counts: (answer: ComparedAnswer) => boolean,
): PlacedAnswers[] {
  return items
    .map((item) => ({ ...item, answers: item.answers.filter(counts) }))
    .filter(({ answers }) => answers.length > 1);
}

export const placesOf = (found: readonly { place: number }[]): number[] => [
  ...new Set(found.map(({ place }) => place)),
];
