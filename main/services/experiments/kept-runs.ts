import { randomUUID } from 'node:crypto';
import { resolve } from 'node:path';
import type { KeptRun, RunCard } from '../../../app/api/experiments.ts';
import { LEAD, MAJORITY } from '../../../app/evaluation/variants.ts';
import { designSchema } from '../../../app/model/experiment.ts';
import { contentId } from '../../../app/model/identity.ts';
import { STAGES } from '../../../app/model/recipe.ts';
import { Refusal } from '../../../app/model/refusal.ts';
import { resourcesIn } from '../../../app/model/resources.ts';
import { setUpText } from '../../../app/reports/result-tables.ts';
import { shelf, type Shelf } from '../../store/shelf.ts';
import { proposalSetup } from '../engine/setup.ts';
import type { Job, Workspace } from '../workspace.ts';
import type { Experiment } from './make-plan.ts';
import { topicSetOf, type TopicSet } from './read-topics.ts';
import { runExperiment } from './run-experiment.ts';

export function keptRuns({ store }: Workspace): Shelf<RunCard, KeptRun> {
  return shelf(store, 'runs');
}

export function keptRun(workspace: Workspace, id: string): KeptRun {
  const run = keptRuns(workspace).content(id);
  if (!run) throw new Refusal('not-found', 'This run is no longer in the project. Choose another.');
  return run;
}

/** Changes with any answer or written summary that an experiment would use. */
export function answersDigest({ topics }: TopicSet): string {
  return contentId(topics.map(({ id, paper, labels, summaries }) => [id, paper.id, labels, summaries]));
}

/** Runs an experiment on the open project, with the vectors and lexicon that it has in use. */
export async function runAndKeep(workspace: Workspace, asked: Omit<Experiment, 'inputs'>, job: Job): Promise<RunCard> {
  const { store } = workspace;
  const experiment = { ...asked, inputs: [resolve(store.path)], ...resourcesIn(proposalSetup(workspace)) };
  const data = topicSetOf(store);
  const { plan, result, citances, notices, warnings } = await runExperiment(workspace, data, experiment, job);
  const tried = STAGES.flatMap((stage) => plan.variants[stage].map(({ choice }) => choice.method));
  const title = [...new Set(tried)].filter((id) => id !== MAJORITY && id !== LEAD).join(', ');
  const card = { id: randomUUID(), at: workspace.now().toISOString(), title, setUp: setUpText(result) };
  const design = designSchema.parse(asked);
  keptRuns(workspace).put(card.id, card, { design, result, citances, notices, warnings, answers: answersDigest(data) });
  workspace.emit({ type: 'runs' });
  return card;
}
