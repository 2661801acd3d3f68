import type { QueueItem } from '../../app/api/annotate.ts';
import type { FacetScheme } from '../../app/model/facets.ts';
import { chosenFor } from '../../app/model/questions.ts';
import { isAnswered } from './judging.ts';
import { isFlagged, type TopicWork } from './topic-work.svelte.ts';

export const FILTERS = ['All', 'To do', 'Flagged'] as const;

/** One of those, or the citances that the annotator gave a value. */
export type Filter = (typeof FILTERS)[number] | { question: string; value: string };

export function passes({ own }: QueueItem, filter: Filter, scheme: FacetScheme): boolean {
  if (filter === 'All') return true;
  if (filter === 'To do') return !isAnswered(own, scheme);
  if (filter === 'Flagged') return isFlagged(own);
  return chosenFor(own.judgement?.answer.questions, filter.question).includes(filter.value);
}

/** The citances after the current one that pass the filter, or those before it, nearest first. */
export function beyond({ items, current }: TopicWork, step: 1 | -1, filter: Filter, scheme: FacetScheme): QueueItem[] {
  const ordered = step > 0 ? items : items.toReversed();
  return ordered
    .slice(ordered.findIndex((item) => item === current) + 1)
    .filter((item) => passes(item, filter, scheme));
}

/** Where Enter leads. From a first answer it passes over what is answered already; otherwise it goes on in order. */
export function nextAfterSaving(work: TopicWork, filter: Filter, scheme: FacetScheme): QueueItem | undefined {
  const { items, current } = work;
  const isFirstAnswer = filter === 'All' && !!current && passes(current, 'To do', scheme);
  const [next] = beyond(work, 1, isFirstAnswer ? 'To do' : filter, scheme);
  return next ?? items.find((item) => item !== current && passes(item, 'To do', scheme));
}
