import type { MethodsOverview } from '../../app/api/methods.ts';
import { canonicalJson } from '../../app/model/identity.ts';
import type { Choice, Stage } from '../../app/model/recipe.ts';
import { notify } from './activity.svelte.ts';
import { call } from './api.svelte.ts';

export type Role = 'In use' | 'Standing in' | 'Chosen, not in use';

/** What part a method plays in the proposals. With `params`, only if it has those. */
export function roleOf(
  { recipe, proposing }: MethodsOverview,
  stage: Stage,
  { method, params }: Pick<Choice, 'method'> & Partial<Choice>,
): Role | null {
  const is = (other: Choice): boolean =>
    other.method === method && (!params || canonicalJson(other.params) === canonicalJson(params));
  if (is(proposing[stage])) return is(recipe[stage]) ? 'In use' : 'Standing in';
  return is(recipe[stage]) ? 'Chosen, not in use' : null;
}

/** Says what came of choosing a method for a stage. */
export async function announceChoice(stage: Stage, name: string): Promise<void> {
  const overview = await call('methods.overview', {});
  const works = roleOf(overview, stage, overview.recipe[stage]) === 'In use';
  const text = works ? `Proposals now come from ${name}.` : `${name} is chosen, but not in use. ${overview.caveat}`;
  notify(text, undefined, 'method');
}
