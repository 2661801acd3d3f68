import { randomUUID } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { labelled } from '../../../app/history/labels.ts';
import { answerCount } from '../../../app/methods/model-file.ts';
import type { LabelledTopic } from '../../../app/model/topic.ts';
import { steeringPolicy } from '../project/settings.ts';
import { loadTopic } from '../project/topics.ts';
import type { Workspace } from '../workspace.ts';
import { engineOf } from './active-engine.ts';
import { correctionsOf, learntFrom, type TopicCorrections } from './corrections.ts';
import { proposalSetup } from './setup.ts';
import { addVersion, lineageOf, putInUse, STARTER } from './versions.ts';

/** A topic's corrections are the same object until it changes, so only changed topics are read and sent again. */
const topicsRead = () => new WeakMap<TopicCorrections, { key: string; topic: LabelledTopic }>();

async function correctedTopics(workspace: Workspace, signal: AbortSignal) {
  const policy = steeringPolicy(workspace);
  const known = workspace.kept(topicsRead);
  const corrected = correctionsOf(workspace).filter(({ learnable }) => learnable.length > 0);
  for (const corrections of corrected.filter((one) => !known.has(one))) {
    const topic = { ...labelled(loadTopic(workspace.store, corrections.topic), policy), summaries: [] };
    known.set(corrections, { key: randomUUID(), topic });
    // An answer that is being saved must not wait for the whole project to be read.
    await setImmediate(undefined, { signal });
  }
  return corrected.map((corrections) => known.get(corrections)!);
}

/** Trains from the bundled weights on every answer that may steer, and puts the result in use. */
export async function learn(workspace: Workspace, signal: AbortSignal): Promise<void> {
  const lineage = lineageOf(workspace);
  const engine = engineOf(workspace, proposalSetup(workspace));
  const corrected = await correctedTopics(workspace, signal);
  if (corrected.length === 0) return putInUse(workspace, lineage, { active: STARTER, held: false });

  const topics = corrected.map(({ topic }) => topic);
  const options = { lane: 'training', signal, keys: { topics: corrected.map(({ key }) => key) } } as const;
  const weights = await workspace.pool.run('proposals', 'retrain', { engine, topics }, options);
  signal.throwIfAborted();
  const counts = topics.map((topic) => ({ topic: topic.id, answers: answerCount(topic) }));
  const learnt = Object.fromEntries(topics.flatMap(({ labels }) => learntFrom(labels)));
  addVersion(workspace, lineage, counts, { weights, learnt });
}
