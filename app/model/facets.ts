import type { Question } from './questions.ts';

/** A facet's id: a lower-case word that stays the same when the label is reworded. */
export type Facet = string;

/** What a project asks of each citance besides its span. */
export interface FacetScheme {
  /** Empty in a project that has switched facets off. */
  facets: { id: Facet; label: string; description: string }[];
  questions?: Question[];
}

const aim = { id: 'aim', label: 'Aim', description: 'What the paper sets out to do, or the problem it takes on.' };
const hypothesis = { id: 'hypothesis', label: 'Hypothesis', description: 'What the authors assume or expect.' };
const method = { id: 'method', label: 'Method', description: 'How the work was done: models, data, procedures.' };
const results = { id: 'results', label: 'Results', description: 'What was measured or found.' };
const implication = { id: 'implication', label: 'Implication', description: 'What follows from the findings.' };
const discussion = { id: 'discussion', label: 'Discussion', description: 'How the authors interpret their work.' };
const dataset = { id: 'dataset', label: 'Dataset', description: 'The data that the paper provides or describes.' };

export const SCISUMM_SCHEME: FacetScheme = { facets: [aim, hypothesis, method, results, implication] };
export const TAC_SCHEME: FacetScheme = { facets: [hypothesis, method, results, implication, discussion, dataset] };

/** A facet that has left the scheme keeps its id as its label, so that old answers still read. */
export function facetLabel(scheme: FacetScheme, facet: Facet): string {
  return scheme.facets.find(({ id }) => id === facet)?.label ?? facet;
}
