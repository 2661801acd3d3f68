import { PROPOSAL_STAGES, type Weights } from '../../../app/methods/pipeline.ts';
import { completeRecipe } from '../../../app/methods/recipe.ts';
import { methodOf } from '../../../app/methods/registry.ts';
import { DEFAULT_SEED } from '../../../app/model/recipe.ts';
import type { Engine } from '../../jobs/engine.ts';
import { schemeOf } from '../project/settings.ts';
import type { Workspace } from '../workspace.ts';
import { proposalSetup, type ProposalSetup } from './setup.ts';
import { contentOf, inUse, lineageOf } from './versions.ts';

export function engineOf({ store }: Workspace, { recipe, ...paths }: ProposalSetup, weights: Weights = {}): Engine {
  return { recipe, env: { ...paths, seed: DEFAULT_SEED, scheme: schemeOf(store) }, weights };
}

export interface ActiveEngine extends Engine {
  /** The id of the version that the weights come from. */
  version: string;
  /** Says which of the chosen methods is not in use yet, and why. */
  caveat: string | null;
}

/** What proposes for the present annotator. The default method stands in for one that has not been trained yet. */
export function activeEngine(workspace: Workspace): ActiveEngine {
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
