// What Enter makes of a draft.
import type { OwnAnswer } from '../../app/api/annotate.ts';
import { tidyAnswer, type Answer, type Judgement, type Mode, type Shown } from '../../app/model/answer.ts';
import type { Facet } from '../../app/model/facets.ts';
import { answerOf, type Draft } from '../shared/draft.ts';

/** A longer stay on one citance is a break, not work. */
const MOST_SECONDS = 600;

/** Whether there is a saved answer that, if it is not changed, needs no saving again. */
export function isSettled({ judgement, rivals, doubtful }: OwnAnswer, mode: Mode): boolean {
  const revealedNow = mode === 'reveal' && judgement?.shown === 'blind';
  return !!judgement && rivals.length === 0 && !doubtful && !revealedNow;
}

/** The draft with the proposed facet, if it has none of its own. Null while that makes no answer. */
export function completeAnswer(draft: Draft, proposed: Facet | null): Answer | null {
  const facets = draft.facets.length > 0 || !proposed ? draft.facets : [proposed];
  if (draft.kind === 'spans' && (draft.spans.length === 0 || facets.length === 0)) return null;
  return tidyAnswer(answerOf({ ...draft, facets }));
}

/** What to tell an annotator whose draft makes no answer yet. */
export function whatIsMissing(draft: Draft, hasProposal: boolean): string {
  if (draft.spans.length > 0) return 'Choose a facet first.';
  return hasProposal ? 'Pick a sentence first, or take the proposal.' : 'Pick a sentence first.';
}

interface Circumstances {
  mode: Mode;
  earlier: Judgement | null;
  shown: Shown | 'blind';
  stayedMs: number;
}

export function judgementFrom(answer: Answer, { unsure, note }: Draft, given: Circumstances): Judgement {
  const { mode, earlier, shown, stayedMs } = given;
  const unaided = mode === 'reveal' && earlier?.shown === 'blind' && shown !== 'blind';
  const beforeReveal = unaided ? earlier.answer : earlier?.beforeReveal;
  return {
    answer,
    // Someone who is quicker than the model has still seen what it proposed the time before.
    shown: shown === 'blind' && mode !== 'blind' ? (earlier?.shown ?? shown) : shown,
    beforeReveal,
    unsure,
    note,
    seconds: Math.min(MOST_SECONDS, Math.round(stayedMs / 100) / 10),
  };
}
