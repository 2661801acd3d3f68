// Cohan and Goharian's tables about facets.
import { GOLD_SPANS, type ExperimentResult, type ResultRow } from '../../app/model/experiment.ts';
import { facetLabel, SCISUMM_SCHEME } from '../../app/model/facets.ts';
import type { Lab } from './lab.ts';
import { beside, commandOf, percent, table } from './markdown.ts';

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

/** The classifier as the paper describes it, and ours with class weights. */
const AS_PRINTED = ['facets.balanced=false', 'facets.margin=0', 'facets.extended=false'];
export const BALANCED = ['facets.balanced=true', 'facets.cost=0.1'];

function rowOf({ facets }: ExperimentResult, method: string, spans = GOLD_SPANS): ResultRow {
  return facets.find(({ recipe, on }) => recipe?.facets?.method === method && on === spans)!;
}

export async function facetTables(lab: Lab): Promise<string> {
  const found = await lab.split2016({ methods: Object.keys(TABLE_9), settings: AS_PRINTED });
  const printed = await lab.split2016({ methods: ['bm25', ...Object.keys(TABLE_11)], settings: AS_PRINTED });
  const balanced = await lab.split2016({ methods: ['bm25', 'svm'], settings: BALANCED });
  const standard = await lab.split2016({ methods: ['bm25', 'svm'] });
  const table9 = Object.entries(TABLE_9).map(([method, theirs]) => [
    `\`${method}\``,
    ...PARTS.map((part, at) =>
      beside(percent(rowOf(found, 'svm', method).scores[`facetsOnFoundSpans.${part}`]), theirs[at]),
    ),
    percent(rowOf(found, 'majority', method).scores['facetsOnFoundSpans.f1']),
  ]);

  const { scores } = rowOf(printed, 'svm');
  const measures = [
    ...SCISUMM_SCHEME.facets.map(({ id }) => [facetLabel(SCISUMM_SCHEME, id), `facet:${id}`] as const),
    ['Weighted mean', 'facets.weighted'] as const,
  ];
  const table10 = measures.map(([label, measure]) => [
    label,
    ...PARTS.map((part, at) => beside(percent(scores[`${measure}.${part}`]), TABLE_10[label]![at])),
    percent(rowOf(balanced, 'svm').scores[`${measure}.f1`]),
  ]);

  const cells = (label: string, row: ResultRow, theirs?: number): string[] => [
    label,
    beside(percent(row.scores['facets.accuracy']), theirs),
    percent(row.scores['facets.macro.f1']),
  ];
  const table11 = [
    ...Object.entries(TABLE_11).map(([name, theirs]) => cells(`\`${name}\``, rowOf(printed, name), theirs)),
    cells('`svm`, balanced', rowOf(balanced, 'svm')),
    cells('`svm`, our default', rowOf(standard, 'svm')),
  ];

  return `### Table 9: facets on the spans that were found

In Tables 9 to 11 the classifiers are the paper's, with no class weights and no margin, unless a row or column says
otherwise. Here \`svm\` classifies each method's spans. **We do not reproduce the paper's F1 for its own methods.** Always answering
Method does about as well, because this measure mostly counts the spans that were found.

${table(['Spans', 'Precision', 'Recall', 'F1', 'F1 of `majority`'], table9)}

${commandOf(found)}

### Table 10: each facet, on gold spans

**We do not reproduce the paper's precision for the rare facets.** It does not say how it split the data. We never let
a paper's citances stand on both sides.

${table(['Facet', 'Precision', 'Recall', 'F1', 'F1, balanced'], table10)}

### Table 11: classifiers, on gold spans

With one annotator for each citance, weighted accuracy is plain accuracy and its oracle is 100.

${table(['Classifier', 'Accuracy', 'Macro F1'], table11)}

${commandOf(printed, balanced, standard)}`;
}
