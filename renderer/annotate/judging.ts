// What Enter makes of a draft.
import type { OwnAnswer } from '../../app/api/annotate.ts';
import type { ProjectSettings } from '../../app/api/project.ts';
import {
  sameAnswer,
  tidyAnswer,
  type Reuse,
  type Answer,
  type Judgement,
  type Mode,
  type Shown,
} from '../../app/model/answer.ts';
import { type Facet, type FacetScheme } from '../../app/model/facets.ts';
import { openQuestion, tidyChoices } from '../../app/model/questions.ts';
import { answerOf, type Draft, lacking } from '../shared/draft.ts';

/** A longer stay on one citance is a break, not work. */
const MOST_SECONDS = 600;

/** A question that became required later leaves earlier answers with work to do. */
export function isAnswered({ judgement }: Pick<OwnAnswer, 'judgement'>, { questions }: FacetScheme): boolean {
  return !!judgement && !openQuestion(questions, judgement.answer);
}

/** Whether there is a saved answer that, if it is not changed, needs no saving again. */
export function isSettled({ judgement, rivals, doubtful }: OwnAnswer, { mode, scheme }: ProjectSettings): boolean {
  const revealedNow = mode === 'reveal' && judgement?.shown === 'blind';
  return isAnswered({ judgement }, scheme) && rivals.length === 0 && !doubtful && !revealedNow;
}

const withFacet = (draft: Draft, proposed: Facet | null): Draft =>
  draft.facets.length > 0 || !proposed ? draft : { ...draft, facets: [proposed] };

/** What to tell an annotator whose draft makes no answer yet; null if it makes one. */
export function whatIsMissing(
  draft: Draft,
  proposed: Facet | null,
  scheme: FacetScheme,
  hasProposal = false,
): string | null {
  if (draft.kind !== 'spans' || draft.spans.length > 0) return lacking(withFacet(draft, proposed), scheme);
  if (tidyChoices(draft.questions)) return 'Pick a sentence, or press x if none matches.';
  return hasProposal ? 'Pick a sentence first, or take the proposal.' : 'Pick a sentence first.';
}

/** The draft with the proposed facet, if it has none of its own. Null while that makes no answer. */
export function completeAnswer(draft: Draft, proposed: Facet | null, scheme: FacetScheme): Answer | null {
  return whatIsMissing(draft, proposed, scheme) ? null : tidyAnswer(answerOf(withFacet(draft, proposed)));
}

interface Circumstances {
  mode: Mode;
  earlier: Judgement | null;
  shown: Shown | 'blind';
  stayedMs: number;
}

const placeOnly = (answer: Answer): Answer =>
  answer.kind === 'spans' ? { ...answer, facets: [], questions: undefined } : { ...answer, questions: undefined };

/** An answer counts as reused for as long as it points where it did, whatever becomes of its labels. */
function reuseOf(answer: Answer, copied: Answer | undefined, earlier: Judgement | null): Reuse | undefined {
  const pointsLike = (other?: Answer): boolean => !!other && sameAnswer(placeOnly(answer), placeOnly(other));
  if (pointsLike(earlier?.answer)) return earlier?.reuse;
  return pointsLike(copied) ? 'copied' : undefined;
}

/** What was looked at for an earlier version of the answer has still been seen. */
function withEarlierLooks(shown: Shown, earlier: Judgement['shown'] | undefined): Shown {
  if (typeof earlier !== 'object') return shown;
  return {
    ...shown,
    depth: Math.max(shown.depth ?? 0, earlier.depth ?? 0),
    searched: shown.searched ?? earlier.searched,
  };
}

export function judgementFrom(answer: Answer, { unsure, note, copied }: Draft, given: Circumstances): Judgement {
  const { mode, earlier, shown, stayedMs } = given;
  const unaided = mode === 'reveal' && earlier?.shown === 'blind' && shown !== 'blind';
  const beforeReveal = unaided ? earlier.answer : earlier?.beforeReveal;
  return {
    answer,
    // Someone who is quicker than the model has still seen what it proposed the time before.
    shown:
      shown !== 'blind'
        ? withEarlierLooks(shown, earlier?.shown)
        : mode === 'blind'
          ? shown
          : (earlier?.shown ?? shown),
    beforeReveal,
    reuse: reuseOf(answer, copied, earlier),
    unsure,
    note,
    seconds: Math.min(MOST_SECONDS, Math.round(stayedMs / 100) / 10),
  };
}
