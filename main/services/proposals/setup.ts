import { completeRecipe } from '../../../app/methods/recipe.ts';
import type { Recipe, ResourcePaths } from '../../../app/model/recipe.ts';
import type { Workspace } from '../workspace.ts';

const SETUP = 'proposal-setup';

/** What drives the window's proposals. It names files on this computer, so it is a local setting. */
export interface ProposalSetup extends ResourcePaths {
  recipe: Recipe;
}

export function proposalSetup({ store }: Workspace): ProposalSetup {
  const stored = store.local<ProposalSetup>(SETUP);
  return { ...stored, recipe: completeRecipe(stored?.recipe) };
}

/** Refuses unknown methods and parameters. The new methods then learn from the answers so far, in the background. */
export function setProposalSetup(workspace: Workspace, setup: ResourcePaths & { recipe: Partial<Recipe> }): void {
  const { vectors, lexicon } = setup;
  workspace.store.setLocal(SETUP, { recipe: completeRecipe(setup.recipe), vectors, lexicon });
  workspace.emit({ type: 'models' });
}
