import { PROPOSAL_STAGES } from '../../app/methods/pipeline.ts';
import { completeRecipe } from '../../app/methods/recipe.ts';
import { SCISUMM_SCHEME } from '../../app/model/facets.ts';
import { DEFAULT_SEED } from '../../app/model/recipe.ts';
import { startEngine, type StartedEngine } from '../../main/engine/engine.ts';

/** The methods and the bundled weights that a new project proposes with. */
export function defaultEngine(): Promise<StartedEngine> {
  const env = { seed: DEFAULT_SEED, scheme: SCISUMM_SCHEME };
  return startEngine({ recipe: completeRecipe(), env, weights: {} }, PROPOSAL_STAGES);
}
