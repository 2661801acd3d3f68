// Citances that say nearly the same.
import type { QueueItem } from '../../app/api/annotate.ts';
import type { Judgement, Shown } from '../../app/model/answer.ts';
import type { TopicWork } from './topic-work.svelte.ts';

function groupOf({ items, current }: TopicWork): QueueItem[] {
  return items.filter(({ group }) => group !== null && group === current?.group);
}

/** The nearest before the current citance that has an answer to rely on, or else the last after it. */
export function lastSimilar(work: TopicWork): QueueItem | undefined {
  const group = groupOf(work);
  const at = group.findIndex((item) => item === work.current);
  return [...group.slice(at + 1), ...group.slice(0, at)].findLast(
    ({ own }) => own.judgement && own.rivals.length === 0 && !own.doubtful,
  );
}

/** The others that can be answered along with the current citance. No answer or draft of theirs is overwritten. */
export function openSimilar(work: TopicWork): QueueItem[] {
  return groupOf(work).filter(
    (item) => item !== work.current && !item.own.judgement && item.own.rivals.length === 0 && !work.hasDraft(item),
  );
}

/** The judgement for a citance that was answered from the group's list, where no candidates were shown for it. */
export function judgementAlong({ answer, unsure, seconds }: Judgement, shown: Shown | 'blind'): Judgement {
  const nothing = { candidates: [], proposed: [], facet: null, depth: 0 };
  return {
    answer,
    shown: shown === 'blind' ? shown : { method: shown.method, model: shown.model, ...nothing },
    reuse: 'grouped',
    unsure,
    note: '',
    seconds,
  };
}
