import { PROPOSAL_STAGES, type Weights } from '../../../app/methods/pipeline.ts';
import { completeRecipe, needsOf } from '../../../app/methods/recipe.ts';
import { methodOf } from '../../../app/methods/registry.ts';
import { DEFAULT_SEED } from '../../../app/model/recipe.ts';
import { failureOf } from '../../../app/model/refusal.ts';
import { wordResources } from '../../../app/model/resources.ts';
import type { Engine } from '../../engine/engine.ts';
import { schemeOf } from '../project/settings.ts';
import type { Workspace } from '../workspace.ts';
import { keptRun } from './outside-runs.ts';
import { proposalSetup, type ProposalSetup } from './setup.ts';
import { contentOf, inUse, lineageOf, STARTER } from './versions.ts';

export function engineOf(workspace: Workspace, { recipe, ...paths }: ProposalSetup, weights: Weights = {}): Engine {
  const run = paths.proposals === undefined ? undefined : keptRun(workspace, paths.proposals).run;
  return { recipe, env: { ...paths, run, seed: DEFAULT_SEED, scheme: schemeOf(workspace.store) }, weights };
}

export interface ActiveEngine extends Engine {
  /** The id of the version that the weights come from. */
  version: string;
  /** Says which of the chosen methods is not in use yet, and why. */
  caveat: string | null;
}

/** The default method stands in for one that has not been trained yet. */
function trainedEngine(workspace: Workspace): ActiveEngine {
  const version = inUse(workspace, lineageOf(workspace)).active;
  const engine = engineOf(workspace, proposalSetup(workspace), contentOf(workspace, version).weights);
  const caveats = [];
  for (const stage of PROPOSAL_STAGES) {
    const { id, label, training } = methodOf(stage, engine.recipe[stage].method);
    if (!training || training.starter || engine.weights[id]) continue;
    engine.recipe[stage] = completeRecipe()[stage];
    const standIn = methodOf(stage, engine.recipe[stage].method).label;
    caveats.push(
      `${label} has too few answers to learn from: it needs ${training.minAnswers ?? 1}. ${standIn} stands in until then.`,
    );
  }
  return { ...engine, version, caveat: caveats.join(' ') || null };
}

/** Why a lab's file that the engine needs cannot be read. The thread that proposes tries it, and keeps what it read. */
async function troubleWithFiles({ pool }: Workspace, { recipe, env }: Engine): Promise<string | null> {
  const needs = needsOf(recipe, PROPOSAL_STAGES);
  if (needs.includes('proposals') && !env.run) return 'No run from elsewhere is chosen.';
  try {
    for (const resource of wordResources.keyof().options) {
      const path = env[resource];
      if (path && needs.includes(resource)) await pool.run('methods', resource, path, { lane: 'interactive' });
    }
    return null;
  } catch (error) {
    const { code, message } = failureOf(error);
    if (code === 'internal') throw error;
    return message;
  }
}

/** What really proposes for the present annotator. Whatever proposes, or names the methods that do, asks here. */
export async function activeEngine(workspace: Workspace): Promise<ActiveEngine> {
  const engine = trainedEngine(workspace);
  const trouble = await troubleWithFiles(workspace, engine);
  if (trouble === null) return engine;
  // A file that has gone missing or bad must not stop the annotating.
  const caveat = `${trouble} The bundled methods stand in until that is put right on the Methods screen.`;
  return { ...engineOf(workspace, { recipe: completeRecipe() }), version: STARTER, caveat };
}
