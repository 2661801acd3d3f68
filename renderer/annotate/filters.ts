import type { QueueItem } from '../../app/api/annotate.ts';
import type { FacetScheme } from '../../app/model/facets.ts';
import { chosenFor } from '../../app/model/questions.ts';
import { isAnswered } from './judging.ts';
import { isFlagged } from './topic-work.svelte.ts';

export const FILTERS = ['All', 'To do', 'Flagged'] as const;

/** One of those, or the citances that the annotator gave a value. */
export type Filter = (typeof FILTERS)[number] | { question: string; value: string };

export function passes({ own }: QueueItem, filter: Filter, scheme: FacetScheme): boolean {
  if (filter === 'All') return true;
  if (filter === 'To do') return !isAnswered(own, scheme);
  if (filter === 'Flagged') return isFlagged(own);
  return chosenFor(own.judgement?.answer.questions, filter.question).includes(filter.value);
}
