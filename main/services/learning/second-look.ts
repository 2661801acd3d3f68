import type { SecondLookList } from '../../../app/api/learning.ts';
import type { TopicInDoubt } from '../../../app/evaluation/second-look/doubts.ts';
import { labelled, labelsFor } from '../../../app/history/labels.ts';
import type { Revision } from '../../../app/model/revision.ts';
import type { Topic } from '../../../app/model/topic.ts';
import { schemeOf } from '../project/settings.ts';
import { loadTopic } from '../project/topics.ts';
import type { Job, Workspace } from '../workspace.ts';

/**
 * The longest that someone stayed on a citance, since a second's visit to add a note says nothing of the answer. Nor does
 * the time of an answer that was taken over from a similar citance.
 */
function longestStay(revisions: readonly Revision<'judgement'>[]): number | null {
  const stays = revisions.flatMap(({ body }) => (body ? [body.reuse ? Infinity : (body.seconds ?? Infinity)] : []));
  return stays.includes(Infinity) ? null : Math.max(...stays);
}

function inDoubt(topic: Topic): TopicInDoubt {
  const best = labelled(topic, { use: 'best' });
  const ruled = new Set(best.labels.flatMap(({ source, citance }) => (source === 'ruling' ? citance : [])));
  const revisions = Map.groupBy(topic.judgements, ({ subject }) => subject);
  const answers = labelsFor(topic, { use: 'answers' })
    .filter(({ citance }) => !ruled.has(citance))
    .map(({ citance, annotator, answer }) => {
      const seconds = longestStay(revisions.get(citance)!.filter(({ author }) => author === annotator));
      return { citance, annotator, answer, seconds };
    });
  return { ...best, summaries: [], answers };
}

/** The answers that most deserve a second look, by default a tenth. One that has been ruled on has had it. */
export async function secondLook(
  { store, pool }: Workspace,
  wanted: { top?: number },
  job: Job,
): Promise<SecondLookList> {
  const topics = store.topicIds().flatMap((id) => {
    const topic = inDoubt(loadTopic(store, id));
    return topic.labels.length > 0 ? topic : [];
  });
  const of = topics.reduce((sum, { answers }) => sum + answers.length, 0);
  if (of === 0) return { answers: [], of };
  const work = { topics, scheme: schemeOf(store), top: wanted.top ?? Math.ceil(of / 10) };
  const { signal, report } = job;
  return { answers: await pool.run('learning', 'secondLook', work, { lane: 'batch', signal, report }), of };
}
