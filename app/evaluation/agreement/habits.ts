import type { Habits } from '../../model/agreement.ts';
import { facetLabel, type FacetScheme } from '../../model/facets.ts';
import { byText } from '../../model/identity.ts';
import { chosenFor } from '../../model/questions.ts';
import { placesOf, type PlacedAnswer } from './items.ts';

/** With fewer answers than this, doing the same each time is no habit yet. */
const FEWEST_ANSWERS = 5;

function warningsOf(answers: readonly PlacedAnswer[], scheme: FacetScheme): string[] {
  const warnings: string[] = [];
  const faceted = answers.filter(({ facets }) => facets.length > 0);
  const [only, ...others] = new Set(faceted.flatMap(({ facets }) => facets));
  if (only && others.length === 0 && faceted.length >= FEWEST_ANSWERS && scheme.facets.length > 1) {
    warnings.push(`gave only one facet: ${facetLabel(scheme, only)} on ${faceted.length} of ${faceted.length}.`);
  }
  const aided = answers.filter(({ proposal }) => proposal);
  if (aided.length >= FEWEST_ANSWERS && aided.every(({ sids, proposal }) => sids.join() === proposal?.sids.join())) {
    warnings.push(`only ever took the proposal: ${aided.length} of ${aided.length} times.`);
  }
  return warnings;
}

/** Each annotator's label distribution, over all their answers, and what is suspicious about it. */
export function habitsOf(answers: readonly PlacedAnswer[], scheme: FacetScheme): Habits[] {
  const retired = answers.flatMap(({ facets }) => facets).sort(byText);
  const facets = [...new Set([...scheme.facets.map(({ id }) => id), ...retired])];
  return [...Map.groupBy(answers, ({ annotator }) => annotator)]
    .sort(([a], [b]) => byText(a, b))
    .map(([annotator, own]) => ({
      annotator,
      facets: facets.map((facet) => ({ facet, behind: placesOf(own.filter(({ facets }) => facets.includes(facet))) })),
      values: (scheme.questions ?? []).flatMap(({ id: question, values }) =>
        values.map(({ id: value }) => {
          const behind = placesOf(own.filter(({ questions }) => chosenFor(questions, question).includes(value)));
          return { question, value, behind };
        }),
      ),
      withSpans: placesOf(own.filter(({ kind }) => kind === 'spans')),
      noMatch: placesOf(own.filter(({ kind }) => kind === 'no-match')),
      badCitance: placesOf(own.filter(({ kind }) => kind === 'bad-citance')),
      warnings: warningsOf(own, scheme),
    }));
}
