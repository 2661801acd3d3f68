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

/** What is kept of a topic that the training thread was sent. */
interface Sent {
  key: string;
  count: { topic: string; answers: number };
  learnt: TopicCorrections['learnable'];
}

/** A topic's corrections are the same object until it changes, so only changed topics are read and sent again. */
const sentBefore = () => new WeakMap<TopicCorrections, Sent>();

async function gather(workspace: Workspace, signal: AbortSignal, afresh: boolean) {
  const policy = steeringPolicy(workspace);
  const known = workspace.kept(sentBefore);
  const [all, fresh] = [[] as Sent[], new Map<string, LabelledTopic>()];
  for (const corrections of correctionsOf(workspace).filter(({ learnable }) => learnable.length > 0)) {
    if (afresh || !known.has(corrections)) {
      const topic = { ...labelled(loadTopic(workspace.store, corrections.topic), policy), summaries: [] };
      const key = randomUUID();
      const count = { topic: topic.id, answers: answerCount(topic) };
      known.set(corrections, { key, count, learnt: learntFrom(topic.labels) });
      fresh.set(key, topic);
      // An answer that is being saved must not wait for the whole project to be read.
      await setImmediate(undefined, { signal });
    }
    all.push(known.get(corrections)!);
  }
  return { all, fresh };
}

/** Trains from the bundled weights on every answer that may steer, and puts the result in use. */
export async function learn(workspace: Workspace, signal: AbortSignal, afresh = false): Promise<void> {
  const lineage = lineageOf(workspace);
  const engine = engineOf(workspace, proposalSetup(workspace));
  const { all, fresh } = await gather(workspace, signal, afresh);
  if (all.length === 0) return putInUse(workspace, lineage, { active: STARTER, held: false });

  const input = { engine, keys: all.map(({ key }) => key), fresh };
  const weights = await workspace.pool.run('proposals', 'retrainAgain', input, { lane: 'training', signal });
  signal.throwIfAborted();
  if (!weights) return learn(workspace, signal, true);
  const counts = all.map(({ count }) => count);
  addVersion(workspace, lineage, counts, { weights, learnt: Object.fromEntries(all.flatMap(({ learnt }) => learnt)) });
}
