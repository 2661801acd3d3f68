// Cohan and Goharian's tables about facets.
import { GOLD_SPANS } from '../../app/model/experiment.ts';
import { facetLabel, SCISUMM_SCHEME } from '../../app/model/facets.ts';
import { run2016 } from './cohan-spans.ts';
import type { Lab } from './lab.ts';
import { beside, commandOf, percent, rowNamed, table } from './markdown.ts';

const PARTS = ['precision', 'recall', 'f1'];

const TABLE_9: Record<string, number[]> = {
  'qr-np': [76.3, 19.1, 29.7],
  'qr-kw': [78.7, 21.9, 33.3],
  we: [82.7, 22.4, 33.1],
  'we-retrofit': [81.7, 23.4, 34.8],
  supervised: [83.1, 23.7, 36.1],
  listwise: [],
};
const TABLE_10: Record<string, number[]> = {
  Aim: [93, 36, 52],
  Hypothesis: [100, 20, 33],
  Method: [79, 98, 87],
  Results: [85, 38, 52],
  Implication: [85, 26, 39],
  'Weighted mean': [82, 75, 73],
};
const TABLE_11: Record<string, number | undefined> = {
  svm: 67,
  'random-forest': 64,
  logistic: 66,
  majority: undefined,
};

export async function facetTables(lab: Lab): Promise<string> {
  const { facets } = await run2016(lab);
  const table9 = Object.entries(TABLE_9).map(([method, theirs]) => [
    `\`${method}\``,
    ...PARTS.map((part, at) =>
      beside(percent(rowNamed(facets, 'svm', method).scores[`facetsOnFoundSpans.${part}`]), theirs[at]),
    ),
    percent(rowNamed(facets, 'majority', method).scores['facetsOnFoundSpans.f1']),
  ]);

  const { scores } = rowNamed(facets, 'svm', GOLD_SPANS);
  const measures = [
    ...SCISUMM_SCHEME.facets.map(({ id }) => [facetLabel(SCISUMM_SCHEME, id), `facet:${id}`] as const),
    ['Weighted mean', 'facets.weighted'] as const,
  ];
  const table10 = measures.map(([label, measure]) => [
    label,
    ...PARTS.map((part, at) => beside(percent(scores[`${measure}.${part}`]), TABLE_10[label]![at])),
  ]);

  const classifiers = await lab.split2016({ methods: ['bm25', ...Object.keys(TABLE_11)] });
  const table11 = Object.entries(TABLE_11).map(([name, theirs]) => {
    const row = rowNamed(classifiers.facets, name, GOLD_SPANS);
    return [
      `\`${name}\``,
      beside(percent(row.scores['facets.accuracy']), theirs),
      percent(row.scores['facets.macro.f1']),
    ];
  });

  return `### Table 9: facets on the spans that were found

\`svm\` classifies each method's spans. **We do not reproduce the paper's F1 for its own methods.** Always answering
Method does about as well, because this measure mostly counts the spans that were found.

${table(['Spans', 'Precision', 'Recall', 'F1', 'F1 of `majority`'], table9)}

### Table 10: each facet, on gold spans

**We do not reproduce the paper's precision for the rare facets.** It does not say how it split the data. We never let
a paper's citances stand on both sides.

${table(['Facet', 'Precision', 'Recall', 'F1'], table10)}

### Table 11: classifiers, on gold spans

With one annotator for each citance, weighted accuracy is plain accuracy and its oracle is 100.

${table(['Classifier', 'Accuracy', 'Macro F1'], table11)}

${commandOf(classifiers)}`;
}
