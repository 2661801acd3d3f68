import type { Env } from '../../app/methods/method.ts';
import { needsOf } from '../../app/methods/recipe.ts';
import type { FacetScheme } from '../../app/model/facets.ts';
import type { Recipe } from '../../app/model/recipe.ts';
import type { ResourcePaths } from '../../app/model/resources.ts';
import { loadTagger } from '../../app/text/tags.ts';
import { loadBackgroundIdf, loadVectors, openLexicon } from './word-knowledge.ts';

/** An `Env` as plain data, which a task can be sent. */
export interface EnvSpec extends ResourcePaths {
  seed: number;
  scheme: FacetScheme;
}

function once<Value>(load: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= load());
}

/** The surroundings in which the methods of these recipes run. */
export async function loadEnv(spec: EnvSpec, ...recipes: Recipe[]): Promise<Env> {
  const tagger = recipes.some((recipe) => needsOf(recipe).includes('tagger')) ? await loadTagger() : null;
  return {
    seed: spec.seed,
    scheme: spec.scheme,
    vectors: once(() => loadVectors(spec.vectors)),
    lexicon: once(await openLexicon(spec.lexicon)),
    idf: once(loadBackgroundIdf),
    tagger() {
      if (!tagger) throw new Error('A method asked for the tagger without naming it among its needs.');
      return tagger;
    },
  };
}
