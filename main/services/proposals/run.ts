import { randomUUID } from 'node:crypto';
import { labelled } from '../../../app/history/labels.ts';
import { answerCount } from '../../../app/methods/model-file.ts';
import type { LabelledTopic } from '../../../app/model/topic.ts';
import type { Engine } from '../../engine/engine.ts';
import type { ProposedCitance } from '../../jobs/tasks/proposals.ts';
import { inTurn } from '../in-turn.ts';
import { labelledTopics, loadTopic } from '../project/topics.ts';
import type { Job, Workspace } from '../workspace.ts';

export interface TopicRun {
  topic: LabelledTopic;
  /** In the order of the citances. */
  proposals: ProposedCitance[];
}

export interface Run {
  /** How many answers were learnt from. */
  answersUsed: number;
  topics: AsyncIterable<TopicRun>;
}

/**
 * Proposes for every citance in the workspace, topic by topic. With `useAnswers` its answers retrain the model and
 * steer the proposals for their paper, as in the window, and only the unanswered citances get one.
 */
export async function proposeForAll(
  { store, pool }: Workspace,
  given: Engine,
  { useAnswers, depth }: { useAnswers: boolean; depth: number },
  { signal, report }: Job,
): Promise<Run> {
  const options = { lane: 'passing', signal } as const;
  const ids = store.topicIds();
  const answered = (useAnswers ? labelledTopics(store, { use: 'best' }) : [])
    .filter((topic) => answerCount(topic) > 0)
    .map((topic) => ({ ...topic, summaries: [] }));
  const engine = { ...given };
  if (answered.length > 0) {
    report({ step: 'Learning from the answers', done: 0, total: ids.length });
    engine.weights = await pool.run('proposals', 'retrain', { engine, topics: answered }, options);
  }

  const keys = { engine: randomUUID() };
  let done = 0;
  return {
    answersUsed: answered.reduce((sum, topic) => sum + answerCount(topic), 0),
    topics: inTurn(ids, async (id) => {
      const whole = labelled(loadTopic(store, id), { use: 'best' });
      const topic = { ...whole, labels: useAnswers ? whole.labels : [], summaries: [] };
      const proposals = await pool.run('proposals', 'propose', { engine, topic, depth }, { ...options, keys });
      report({ step: 'Proposing', done: ++done, total: ids.length });
      return { topic, proposals };
    }),
  };
}
