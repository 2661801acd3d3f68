import type { Confusion } from '../model/experiment.ts';
import type { Facet } from '../model/facets.ts';
import type { Counts } from '../model/scores.ts';
import type { Case, Picked } from './cases.ts';
import { compare, mean, prf, sum } from './counts.ts';
import { add, addCounts, addToMean, countsIn, microFigures, type Figures, type Tally } from './tally.ts';

/** A facet counts only on a span that shares a sentence with the gold one. Elsewhere it is both missed and wrong. */
export function facetsGivenSpan(gold: Picked, given: Picked): Counts {
  if (compare(gold.sentences, given.sentences).tp > 0) return compare(gold.facets, given.facets);
  return { tp: 0, fp: given.facets.length, fn: gold.facets.length };
}

function addAnswer(tally: Tally, gold: Picked, given: Picked): void {
  addCounts(tally, 'facets', compare(gold.facets, given.facets));
  addCounts(tally, 'facetsGivenSpan', facetsGivenSpan(gold, given));
  // Table 9 of Cohan and Goharian: a facet on a missed span is lost, but is no false positive.
  const found = compare(gold.sentences, given.sentences).tp > 0;
  addCounts(tally, 'facetsOnFoundSpans', compare(gold.facets, found ? given.facets : []));
  for (const facet of new Set([...gold.facets, ...given.facets])) {
    const only = ({ facets }: Picked): Facet[] => facets.filter((one) => one === facet);
    addCounts(tally, `facet:${facet}`, compare(only(gold), only(given)));
  }
  for (const wanted of gold.facets) {
    const taken = given.facets.includes(wanted) ? wanted : given.facets[0];
    if (taken !== undefined) add(tally, `confusion:${JSON.stringify([wanted, taken])}`, 1);
  }
}

/**
 * Adds one topic's facet measures. Accuracy is the share of a citance's annotators who gave the predicted facet, and
 * its oracle always predicts the facet that most of them gave (Cohan and Goharian, section 4.3).
 */
export function addFacetMeasures(tally: Tally, cases: readonly Case[]): void {
  for (const { gold, given } of cases) {
    const answers = gold.filter(({ facets }) => facets.length > 0);
    if (answers.length === 0) continue;
    for (const answer of answers) addAnswer(tally, answer, given);
    const share = (facet: Facet): number =>
      answers.filter(({ facets }) => facets.includes(facet)).length / answers.length;
    addToMean(tally, 'facets.accuracy', mean(given.facets.map(share)) ?? 0);
    addToMean(tally, 'facets.oracle', Math.max(...answers.flatMap(({ facets }) => facets.map(share))));
  }
}

/** The macro F1 is the mean over the facets that were given by either side; the weighted figures go by gold counts. */
export function facetFigures(tally: Tally): Figures {
  const names = [...tally.keys()].filter((key) => key.startsWith('facet:') && key.endsWith('.tp'));
  const facets = names
    .map((key) => key.slice(0, -'.tp'.length))
    .sort()
    .map((name) => ({ name, ...countsIn(tally, name) }))
    .filter(({ tp, fp, fn }) => tp + fp + fn > 0);
  const support = sum(facets.map(({ tp, fn }) => tp + fn));
  const figures: Figures = { 'facets.macro.f1': mean(facets.map((counts) => prf(counts).f1)) };
  for (const part of ['precision', 'recall', 'f1'] as const) {
    const weighted = sum(facets.map((counts) => prf(counts)[part] * (counts.tp + counts.fn)));
    figures[`facets.weighted.${part}`] = support > 0 ? weighted / support : null;
  }
  for (const { name } of facets) Object.assign(figures, microFigures(tally, name));
  return figures;
}

/** A gold answer with several facets counts once for each. */
export function confusionsIn(tally: Tally): Confusion[] {
  return [...tally.keys()]
    .filter((key) => key.startsWith('confusion:'))
    .sort()
    .map((key) => {
      const [gold, given] = JSON.parse(key.slice('confusion:'.length)) as [Facet, Facet];
      return { gold, given, count: tally.get(key)! };
    });
}
