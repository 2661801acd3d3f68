import { PROPOSAL_STAGES } from '../../app/methods/pipeline.ts';
import { completeRecipe, starterNameOf } from '../../app/methods/recipe.ts';
import { seenBy } from '../../app/methods/seen-papers.ts';
import { OUTSIDE } from '../../app/model/outside-run.ts';
import { cached } from '../../app/text/cached.ts';
import { startersOf, type Engine } from './engine.ts';

interface Starter {
  engine: Engine;
  hasSeen: ReturnType<typeof seenBy>;
}

/**
 * What an engine is measured against: its own methods with their bundled weights, and the default in a stage whose
 * method has none. For an engine that is just that, it is the engine itself.
 */
export const starterFor = cached((own: Engine): Starter => {
  const { recipe, env, weights } = own;
  const lacking = PROPOSAL_STAGES.filter(
    (stage) => recipe[stage].method === OUTSIDE || starterNameOf(stage, recipe[stage]) === null,
  );
  const defaults = Object.fromEntries(lacking.map((stage) => [stage, completeRecipe()[stage]]));
  const bundled = { seed: env.seed, scheme: env.scheme };
  const engine =
    lacking.length === 0 && Object.keys(weights).length === 0
      ? own
      : { recipe: { ...recipe, ...defaults }, env: lacking.includes('context') ? bundled : env, weights: {} };
  return { engine, hasSeen: seenBy(startersOf(engine, PROPOSAL_STAGES).map(({ card }) => card)) };
});
