import type { Facet } from '../../app/model/facets.ts';
import { textOf } from '../../app/model/paper.ts';
import { tidyChoices, withChoice, type Question } from '../../app/model/questions.ts';
import { sentenceSpans, sentencesOf } from '../../app/model/spans.ts';
import type { Desk } from './desk.svelte.ts';
import { lastSimilar } from './groups.ts';
import { draftOf, isPicked, titleIndex, toggled, withSpans, type Draft } from '../shared/draft.ts';

export function toggleSentence(desk: Desk, index: number): void {
  const sentence = desk.work.paper.sentences[index];
  if (sentence?.sid === null) desk.nudge = 'The file gives this sentence no number, so it cannot be picked.';
  else if (sentence) desk.edit((draft) => toggled(draft, sentence));
}

/** Moves the cursor and picks as it goes. Going back over a picked sentence shrinks the span again. */
export function extendSpan(desk: Desk, step: 1 | -1): void {
  const { sentences } = desk.work.paper;
  const from = desk.cursor.sentence;
  const [here, there] = [sentences[from], sentences[from + step]];
  if (!here || !there || !desk.draft) return;
  if (isPicked(desk.draft, here) === isPicked(desk.draft, there) || !isPicked(desk.draft, here))
    toggleSentence(desk, from);
  if (!isPicked(desk.draft, there)) toggleSentence(desk, from + step);
  desk.pointAt(from + step, false);
}

export async function toggleCandidate(desk: Desk, rank: number): Promise<void> {
  await desk.shortlist.settled();
  const candidate = desk.shortlist.page[rank];
  if (!candidate) return;
  desk.pointAt(candidate.sentence);
  toggleSentence(desk, candidate.sentence);
}

export async function takeProposal(desk: Desk): Promise<void> {
  await desk.onShow.settled();
  const { proposed = [], facet, questions } = desk.onShow.proposal ?? {};
  if (proposed[0] === undefined) return;
  desk.edit((draft) => ({
    ...withSpans(draft, sentenceSpans(desk.work.paper, proposed)),
    facets: facet ? [facet] : [],
    questions: { ...questions, ...tidyChoices(draft.questions) },
  }));
  desk.shortlist.rewind();
  desk.pointAt(proposed[0]);
}

/** Makes a draft of the last similar citance's answer. The note and the flag stay this citance's own. */
export async function copySimilar(desk: Desk): Promise<void> {
  // An answer that is saved before the proposal has come counts as blind, which a copied one is not.
  await desk.onShow.settled();
  const { paper } = desk.work;
  const judgement = lastSimilar(desk.work)?.own.judgement;
  if (!judgement) return void (desk.nudge = 'No similar citance has an answer yet.');
  desk.edit(({ unsure, note }) => ({ ...draftOf(judgement, paper), unsure, note, copied: judgement.answer }));
  const [first] = sentencesOf(paper, desk.draft?.spans ?? []);
  if (first !== undefined) desk.pointAt(first);
}

export function isWholePaper({ work: { paper }, draft }: Desk): boolean {
  return sentencesOf(paper, draft?.spans ?? []).join() === String(titleIndex(paper));
}

export function toggleWholePaper(desk: Desk): void {
  const { paper } = desk.work;
  const spans = isWholePaper(desk) ? [] : sentenceSpans(paper, [titleIndex(paper)]);
  desk.edit((draft) => withSpans(draft, spans));
}

export function chooseFacet(desk: Desk, facet: Facet, adding: boolean): void {
  const withOrWithout = ({ facets }: Draft): Facet[] =>
    facets.includes(facet) ? facets.filter((other) => other !== facet) : [...facets, facet];
  desk.edit((draft) => ({ ...draft, kind: 'spans', facets: adding ? withOrWithout(draft) : [facet] }));
}

export function toggleKind(desk: Desk, kind: 'no-match' | 'bad-citance'): void {
  desk.edit((draft) => ({ ...draft, kind: draft.kind === kind ? 'spans' : kind, spans: [], facets: [], reason: '' }));
}

export function chooseValue(desk: Desk, question: Question, value: string): void {
  desk.edit((draft) => ({
    ...draft,
    kind: draft.kind === 'bad-citance' ? 'spans' : draft.kind,
    questions: withChoice(draft.questions, question, value),
  }));
}

export function pickedText({ work: { paper }, draft }: Desk): string {
  return draft?.spans.map((span) => textOf(paper, span)).join(' ') ?? '';
}
