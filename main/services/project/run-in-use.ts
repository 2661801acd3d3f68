import { OUTSIDE } from '../../../app/model/outside-run.ts';
import type { Recipe } from '../../../app/model/recipe.ts';
import type { Store } from '../../store/store.ts';

/** The local setting that says what drives the window's proposals. */
export const SETUP = 'proposal-setup';

/** What a batch needs of that setting to show the same run from elsewhere. The rest names files on this computer. */
export function runSetup(store: Store): { proposals: string; recipe?: Partial<Recipe> } | null {
  const { proposals, recipe } = store.local<{ proposals?: string; recipe?: Partial<Recipe> }>(SETUP) ?? {};
  if (proposals === undefined) return null;
  return { proposals, ...(recipe?.context?.method === OUTSIDE && { recipe: { context: recipe.context } }) };
}
