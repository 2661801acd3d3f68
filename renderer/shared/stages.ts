import type { Stage } from '../../app/model/recipe.ts';

export const STAGE_TITLES: Record<Stage, string> = {
  context: 'Cited sentences',
  facets: 'Facets',
  summary: 'Summaries',
};
