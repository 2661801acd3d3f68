import { sameAnswer, type Answer } from './answer.ts';
import type { Paper } from './paper.ts';
import { sentencesOf } from './spans.ts';

/** From the deepest to none. */
export const DISAGREEMENT_LABELS = {
  'no-overlap': 'No overlap',
  partial: 'Partial',
  'facet-only': 'Facet only',
  'question-only': 'Question only',
  unanimous: 'Unanimous',
  single: 'One answer',
};
export type Disagreement = keyof typeof DISAGREEMENT_LABELS;
export const DISAGREEMENTS = Object.keys(DISAGREEMENT_LABELS) as Disagreement[];

const withoutQuestions = (answer: Answer): Answer => ({ ...answer, questions: undefined });
const withoutFacets = (answer: Answer): Answer => (answer.kind === 'spans' ? { ...answer, facets: [] } : answer);
const allSame = (answers: readonly Answer[]): boolean => answers.every((answer) => sameAnswer(answer, answers[0]!));

/** Two who both find no match agree in part, as two who share a sentence do. */
export function disagreementOf(paper: Paper, answers: readonly Answer[]): Disagreement {
  if (answers.length < 2) return 'single';
  if (allSame(answers)) return 'unanimous';
  if (allSame(answers.map(withoutQuestions))) return 'question-only';
  if (allSame(answers.map(withoutQuestions).map(withoutFacets))) return 'facet-only';
  const votes = answers.flatMap<number | string>((answer) =>
    answer.kind === 'spans' ? sentencesOf(paper, answer.spans) : answer.kind,
  );
  return new Set(votes).size < votes.length ? 'partial' : 'no-overlap';
}
