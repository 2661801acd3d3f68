import { randomUUID } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { labelled } from '../../../app/history/labels.ts';
import { answerCount } from '../../../app/methods/model-file.ts';
import { byText } from '../../../app/model/identity.ts';
import type { LabelledTopic } from '../../../app/model/topic.ts';
import { presentAnnotator, steeringPolicy } from '../project/settings.ts';
import { loadTopic } from '../project/topics.ts';
import type { Workspace } from '../workspace.ts';
import { engineOf } from './active-engine.ts';
import { correctionsOf, learntFrom, type TopicCorrections, pendingSince } from './corrections.ts';
import { proposalSetup } from './setup.ts';
import { addVersion, lineageOf, putInUse, STARTER, vouchedFor, vouchFor } from './versions.ts';

/** So many new answers are tried together. */
const TRIED_TOGETHER = 10;

interface ReadTopic {
  key: string;
  topic: LabelledTopic;
  /** The annotator's own answers. Imported ones have no time. */
  own: { id: string; at: string }[];
}

/** A topic's corrections are the same object until it changes, so only changed topics are read and sent again. */
const topicsRead = () => new WeakMap<TopicCorrections, ReadTopic>();

export async function correctedTopics(workspace: Workspace, signal: AbortSignal): Promise<ReadTopic[]> {
  const policy = steeringPolicy(workspace);
  const annotator = presentAnnotator(workspace);
  const known = workspace.kept(topicsRead);
  const corrected = correctionsOf(workspace).filter(({ learnable }) => learnable.length > 0);
  for (const corrections of corrected.filter((one) => !known.has(one))) {
    const whole = loadTopic(workspace.store, corrections.topic);
    const own = whole.judgements.flatMap(({ id, author, at = '' }) => (author === annotator ? { id, at } : []));
    known.set(corrections, { key: randomUUID(), topic: { ...labelled(whole, policy), summaries: [] }, own });
    // An answer that is being saved must not wait for the whole project to be read.
    await setImmediate(undefined, { signal });
  }
  return corrected.map((corrections) => known.get(corrections)!);
}

/** Trains from the bundled weights on every answer that may steer, and puts the result in use unless it does worse. */
export async function learn(workspace: Workspace, signal: AbortSignal): Promise<void> {
  const lineage = lineageOf(workspace);
  const engine = engineOf(workspace, proposalSetup(workspace));
  const corrected = await correctedTopics(workspace, signal);
  if (corrected.length === 0) return putInUse(workspace, lineage, { active: STARTER, held: false });

  const topics = corrected.map(({ topic }) => topic);
  const vouched = vouchedFor(workspace, lineage);
  const fresh = pendingSince(workspace, vouched);
  const options = { lane: 'training', signal, keys: { topics: corrected.map(({ key }) => key) } } as const;
  const weights = await workspace.pool.run('proposals', 'retrain', { engine, topics }, options);
  const own = corrected
    .flatMap((one) => one.own)
    .sort((a, b) => byText(a.at, b.at))
    .map(({ id }) => id);
  const asked = engine.env.scheme.questions;
  const questions =
    asked && (await workspace.pool.run('questions', 'learn', { topics, own, questions: asked }, options));
  const isTried = fresh.length >= TRIED_TOGETHER;
  const worseAt = isTried ? await workspace.pool.run('learning', 'setback', { engine, topics, fresh }, options) : null;
  signal.throwIfAborted();
  const counts = topics.map((topic) => ({ topic: topic.id, answers: answerCount(topic) }));
  const learnt = Object.fromEntries(topics.flatMap(({ labels }) => learntFrom(labels)));
  workspace.store.transaction(() => {
    vouchFor(workspace, lineage, isTried && !worseAt ? learnt : vouched);
    addVersion(workspace, lineage, { topics: counts, worseAt: worseAt ?? undefined }, { weights, questions, learnt });
  });
}
