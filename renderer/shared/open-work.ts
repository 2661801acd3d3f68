import type { TopicRow } from '../../app/api/project.ts';

/** The first topic with unanswered citances, from this one on and round the end of the list. */
export function topicWithWork(topics: readonly TopicRow[], from: string | undefined): TopicRow | undefined {
  const at = Math.max(
    0,
    topics.findIndex(({ id }) => id === from),
  );
  return [...topics.slice(at), ...topics.slice(0, at)].find(({ answered, citances }) => answered < citances);
}
