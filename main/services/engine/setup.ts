import { completeRecipe } from '../../../app/methods/recipe.ts';
import type { Choice, Recipe } from '../../../app/model/recipe.ts';
import { type ResourcePaths, resourcesIn } from '../../../app/model/resources.ts';
import { SETUP } from '../project/run-in-use.ts';
import type { Workspace } from '../workspace.ts';
import { storedFacets } from './first-release.ts';

const LAST_PARAMS = 'last-params';

/** What drives the window's proposals. It names files on this computer, so it is a local setting. */
export interface ProposalSetup extends ResourcePaths {
  recipe: Recipe;
}

export function proposalSetup({ store }: Workspace): ProposalSetup {
  const stored = store.local<ProposalSetup>(SETUP);
  return {
    ...stored,
    recipe: completeRecipe(stored ? { ...stored.recipe, facets: storedFacets(stored.recipe.facets) } : {}),
  };
}

/** By method, the parameters that it had when it was last chosen. */
export function lastParams(workspace: Workspace): Record<string, Choice['params']> {
  const chosen = Object.values(proposalSetup(workspace).recipe).map(({ method, params }) => [method, params] as const);
  const stored = Object.entries(workspace.store.local<Record<string, Choice['params']>>(LAST_PARAMS) ?? {});
  const earlier = stored.map(([method, params]) => [method, storedFacets({ method, params }).params] as const);
  return Object.fromEntries([...earlier, ...chosen]);
}

/** Refuses unknown methods and parameters. The new methods then learn from the answers so far, in the background. */
export function setProposalSetup(workspace: Workspace, setup: ResourcePaths & { recipe: Partial<Recipe> }): void {
  const recipe = completeRecipe(setup.recipe);
  workspace.store.transaction(() => {
    workspace.store.setLocal(LAST_PARAMS, lastParams(workspace));
    workspace.store.setLocal(SETUP, { recipe, ...resourcesIn(setup) });
  });
  workspace.emit({ type: 'models' });
  workspace.emit({ type: 'proposer' });
}
