import { labelsFor } from '../../../app/history/labels.ts';
import { canonicalJson } from '../../../app/model/identity.ts';
import type { Label } from '../../../app/model/topic.ts';
import { authored, citancesOf } from '../project/citances.ts';
import { presentAnnotator, steeringPolicy } from '../project/settings.ts';
import type { Workspace } from '../workspace.ts';
import { assistedAnswers, type Assisted } from './assisted.ts';

export interface TopicCorrections {
  topic: string;
  /** The answers that may steer, as `learntFrom` gives them. */
  learnable: [citance: string, revisions: string][];
  /** The annotator's answers that were given with candidates on show. */
  assisted: Assisted[];
}

/** Names the answers with spans or chosen values, so that a later change to any of them can be told. */
export function learntFrom(labels: readonly Label[]): TopicCorrections['learnable'] {
  const learnable = labels.filter(({ answer }) => answer.kind === 'spans' || answer.questions);
  return [...Map.groupBy(learnable, ({ citance }) => citance)].map(([citance, own]) => [
    citance,
    own.map(({ revision }) => revision).join(),
  ]);
}

/** The model panel asks after every answer, and must not read the whole project each time. */
function remembered(workspace: Workspace): { viewpoint: string; byTopic: Map<string, TopicCorrections> } {
  const byTopic = new Map<string, TopicCorrections>();
  workspace.listen((event) => {
    if (event.type !== 'changed') return;
    if (!event.topics || event.kinds?.includes('alias')) byTopic.clear();
    for (const topic of event.topics ?? []) byTopic.delete(topic);
  });
  return { viewpoint: '', byTopic };
}

/** The present annotator's corrections, topic by topic. */
export function correctionsOf(workspace: Workspace): TopicCorrections[] {
  const { store } = workspace;
  const annotator = presentAnnotator(workspace);
  const policy = steeringPolicy(workspace);
  const memory = workspace.kept(remembered);
  const viewpoint = canonicalJson([annotator, policy]);
  if (memory.viewpoint !== viewpoint) memory.byTopic.clear();
  memory.viewpoint = viewpoint;

  const read = (topic: string): TopicCorrections => {
    const judgements = authored(store, 'judgement', topic);
    const rulings = authored(store, 'ruling', topic);
    const own = judgements.filter(({ author }) => author === annotator);
    const assisted = assistedAnswers(store, own);
    const citances = judgements.length + rulings.length > 0 ? citancesOf(store, topic) : [];
    return { topic, learnable: learntFrom(labelsFor({ citances, judgements, rulings }, policy)), assisted };
  };
  return store.topicIds().map((topic) => {
    const corrections = memory.byTopic.get(topic) ?? read(topic);
    memory.byTopic.set(topic, corrections);
    return corrections;
  });
}

/** The citances whose answers were given, changed or withdrawn since those that a model learnt from. */
export function pendingSince(workspace: Workspace, learnt: Record<string, string>): string[] {
  const now = new Map(correctionsOf(workspace).flatMap(({ learnable }) => learnable));
  const citances = new Set([...now.keys(), ...Object.keys(learnt)]);
  return [...citances].filter((citance) => now.get(citance) !== learnt[citance]);
}
