import { randomUUID } from 'node:crypto';
import { resolve } from 'node:path';
import type { KeptRun, RunCard } from '../../../app/api/experiments.ts';
import { LEAD, MAJORITY } from '../../../app/evaluation/variants.ts';
import { Refusal } from '../../../app/model/refusal.ts';
import { STAGES } from '../../../app/model/recipe.ts';
import { shelf, type Shelf } from '../../store/shelf.ts';
import { proposalSetup } from '../proposals/setup.ts';
import type { Job, Workspace } from '../workspace.ts';
import type { Experiment } from './make-plan.ts';
import { topicSetOf } from './read-topics.ts';
import { runExperiment } from './run-experiment.ts';

export function keptRuns({ store }: Workspace): Shelf<RunCard, KeptRun> {
  return shelf(store, 'runs');
}

export function keptRun(workspace: Workspace, id: string): KeptRun {
  const run = keptRuns(workspace).content(id);
  if (!run) throw new Refusal('not-found', 'This run is no longer in the project. Choose another.');
  return run;
}

/** Runs an experiment on the open project, with the vectors and lexicon that it has in use. */
export async function runAndKeep(workspace: Workspace, asked: Omit<Experiment, 'inputs'>, job: Job): Promise<RunCard> {
  const { store } = workspace;
  const { vectors, lexicon } = proposalSetup(workspace);
  const experiment = { ...asked, inputs: [resolve(store.path)], vectors, lexicon };
  const { plan, result, citances, notices, warnings } = await runExperiment(
    workspace,
    topicSetOf(store),
    experiment,
    job,
  );
  const tried = STAGES.flatMap((stage) => plan.variants[stage].map(({ choice }) => choice.method));
  const title = [...new Set(tried)].filter((id) => id !== MAJORITY && id !== LEAD).join(', ');
  const card = { id: randomUUID(), at: workspace.now().toISOString(), title };
  keptRuns(workspace).put(card.id, card, { result, citances, notices, warnings });
  return card;
}
