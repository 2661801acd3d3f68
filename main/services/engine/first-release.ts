// Citespan 0.1 spelt its default facet classifier out in a project's setup, and filed retrained models under it.
import { completeRecipe } from '../../../app/methods/recipe.ts';
import { canonicalJson } from '../../../app/model/identity.ts';
import type { Choice } from '../../../app/model/recipe.ts';

const FIRST_DEFAULT: Choice = {
  method: 'svm',
  params: { cost: 0.1, balanced: true, extended: true, historyVotes: true },
};

const same = (a: Choice, b: Choice): boolean => canonicalJson(a) === canonicalJson(b);

/** Nobody chose that default, so it stands for today's. A choice made since then has a margin, and differs from it. */
export const storedFacets = (stored: Choice): Choice =>
  same(stored, FIRST_DEFAULT) ? completeRecipe().facets : stored;

/** What a classifier's retrained models are filed under, so that those of 0.1 are found. The margin is not learnt. */
export function filedUnder(facets: Choice): Choice {
  if (same(facets, completeRecipe().facets)) return FIRST_DEFAULT;
  const { margin: _, ...params } = facets.params;
  const filed = { ...facets, params };
  return same(filed, FIRST_DEFAULT) ? facets : filed;
}
