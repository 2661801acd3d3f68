import type { FacetScheme } from '../../app/model/facets.ts';
import { recalled } from '../shared/session.svelte.ts';

export interface Edited {
  text: string;
  /** A facet that is not saved yet has an empty id. */
  facets: FacetScheme['facets'];
}

export const UNSAVED_GUIDELINES = 'unsaved guidelines';

export const unsavedGuidelines = (): Edited | null => recalled<Edited | null>(UNSAVED_GUIDELINES) ?? null;
