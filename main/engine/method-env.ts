import { ahead } from '../../app/formats/unreadable.ts';
import type { Env } from '../../app/methods/method.ts';
import { needsOf } from '../../app/methods/recipe.ts';
import type { FacetScheme } from '../../app/model/facets.ts';
import type { OutsideProposals } from '../../app/model/outside-run.ts';
import type { Recipe, Stage } from '../../app/model/recipe.ts';
import type { Resource, ResourcePaths } from '../../app/model/resources.ts';
import { loadTagger } from '../../app/text/tags.ts';
import { bundledVectors, loadBackgroundIdf, loadLexicon, loadVectors, wordNet } from './word-knowledge.ts';

/** An `Env` as plain data, which a task can be sent. */
export interface EnvSpec extends ResourcePaths {
  seed: number;
  scheme: FacetScheme;
  /** What `proposals` names, matched to the citances. */
  run?: OutsideProposals;
}

/** Methods are synchronous, so what takes waiting is loaded beforehand, and only for those that name it. */
async function beforehand<Value>(
  needs: Resource[],
  resource: Resource,
  load: () => Promise<Value>,
): Promise<() => Value> {
  if (needs.includes(resource)) return ahead(load);
  return () => {
    throw new Error(`A method asked for the ${resource} without naming it among its needs.`);
  };
}

/** The surroundings in which the methods of these recipes and stages run. */
export async function loadEnv(spec: EnvSpec, recipes: Recipe | Recipe[], stages?: readonly Stage[]): Promise<Env> {
  const needs = [recipes].flat().flatMap((recipe) => needsOf(recipe, stages));
  return {
    seed: spec.seed,
    scheme: spec.scheme,
    vectors: spec.vectors ? await beforehand(needs, 'vectors', () => loadVectors(spec.vectors)) : bundledVectors,
    lexicon: spec.lexicon ? await beforehand(needs, 'lexicon', () => loadLexicon(spec.lexicon)) : wordNet,
    proposals: spec.run,
    idf: loadBackgroundIdf,
    tagger: await beforehand(needs, 'tagger', loadTagger),
  };
}
