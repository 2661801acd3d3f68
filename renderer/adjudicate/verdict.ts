import type { Case } from '../../app/api/team.ts';
import type { Answer, Ruling } from '../../app/model/answer.ts';
import { type Facet, type FacetScheme } from '../../app/model/facets.ts';
import type { Paper, Span } from '../../app/model/paper.ts';
import { chosenFor, withChoice, type Question } from '../../app/model/questions.ts';
import { overlaps } from '../../app/model/spans.ts';
import { draftOf, isPicked, toggled, type Draft, lacking } from '../shared/draft.ts';

/** A ruling in the making. */
export interface Verdict extends Draft {
  alsoValid: Span[];
}

function verdictOf(paper: Paper, answer: Answer | null, { alsoValid = [], note = '' }: Partial<Ruling> = {}): Verdict {
  return { ...draftOf(answer && { answer, shown: 'blind', unsure: false, note }, paper), alsoValid };
}

/** The standing ruling, or else only what every annotator agrees on: a majority does not make gold. */
export function startingVerdict(paper: Paper, { rulings, answers, kind }: Case): Verdict {
  if (rulings.length === 1) return verdictOf(paper, rulings[0]!.answer, rulings[0]);
  const given = answers.map(({ judgement }) => judgement.answer);
  const agreed = verdictOf(paper, kind === 'no-overlap' || kind === 'partial' ? null : (given[0] ?? null));
  const [first = [], ...others] = given.flatMap((answer) => (answer.kind === 'spans' ? [answer.facets] : []));
  const questions = Object.entries(given[0]?.questions ?? {}).filter(([id, values]) =>
    given.every((answer) => chosenFor(answer.questions, id).join() === values.join()),
  );
  const facets = others.every((other) => other.join() === first.join()) ? first : [];
  return { ...agreed, facets, questions: Object.fromEntries(questions) };
}

const apartFrom = (spans: Span[], taken: Span[]): Span[] =>
  spans.filter((span) => !taken.some((other) => overlaps(span, other)));

export function taking(verdict: Verdict, paper: Paper, answer: Answer): Verdict {
  const taken = verdictOf(paper, answer, { note: verdict.note });
  return { ...taken, alsoValid: apartFrom(verdict.alsoValid, taken.spans) };
}

export function withGoldToggled(verdict: Verdict, sentence: Span): Verdict {
  return { ...toggled(verdict, sentence), alsoValid: apartFrom(verdict.alsoValid, [sentence]) };
}

export function withAlsoValidToggled(verdict: Verdict, { start, end }: Span): Verdict {
  const sentence = { start, end };
  const others = apartFrom(verdict.alsoValid, [sentence]);
  if (others.length < verdict.alsoValid.length) return { ...verdict, alsoValid: others };
  return { ...(isPicked(verdict, sentence) ? toggled(verdict, sentence) : verdict), alsoValid: [...others, sentence] };
}

export function withFacet(verdict: Verdict, facet: Facet, adding: boolean): Verdict {
  const others = verdict.facets.filter((other) => other !== facet);
  const added = others.length < verdict.facets.length ? others : [...others, facet];
  return { ...verdict, kind: 'spans', facets: adding ? added : [facet] };
}

export function withKindToggled(verdict: Verdict, kind: 'no-match' | 'bad-citance'): Verdict {
  return { ...verdict, kind: verdict.kind === kind ? 'spans' : kind, spans: [], facets: [] };
}

/** Why the verdict is not a ruling yet. */
export function lackIn(verdict: Verdict, scheme: FacetScheme): string | null {
  const lacksSpans = verdict.kind === 'spans' && verdict.spans.length === 0;
  return lacksSpans ? 'Take an answer, or pick a sentence.' : lacking(verdict, scheme);
}

export function withValue(verdict: Verdict, question: Question, value: string): Verdict {
  const kind = verdict.kind === 'bad-citance' ? 'spans' : verdict.kind;
  return { ...verdict, kind, questions: withChoice(verdict.questions, question, value) };
}
