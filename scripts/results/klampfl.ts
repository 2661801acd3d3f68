// The tables of Klampfl, Rexha and Kern, which are on the development set and the training set of 2016.
import { prf } from '../../app/evaluation/counts.ts';
import { fitForest, forestVotes, type ForestExample } from '../../app/learning/forest.ts';
import { seededRandom, shuffled } from '../../app/learning/random.ts';
import { classifierExamples } from '../../app/methods/context/tsr-classifiers.ts';
import { trainingTopics } from '../../app/methods/pipeline.ts';
import { completeRecipe } from '../../app/methods/recipe.ts';
import { GOLD_SPANS, type ExperimentResult } from '../../app/model/experiment.ts';
import { SCISUMM_SCHEME } from '../../app/model/facets.ts';
import { DEFAULT_SEED } from '../../app/model/recipe.ts';
import { loadEnv } from '../../main/engine/method-env.ts';
import { SETS, type Lab } from './lab.ts';
import { beside, commandOf, percent, rowNamed, table, type Cell } from './markdown.ts';

const FOLDS = 10;
const TREES = 100;
const RUNS = ['modified-tsr', 'tsr-sent-class', 'sect-class-tsr'];
const FIGURES = ['Precision', 'Recall', 'F1', 'Accuracy'];

/** `overall` holds, for each run, the citances within ten sentences and those that overlap. */
const PAPER = [
  {
    set: SETS.development,
    sentence: [80.3, 22.1, 34.6, 92.6],
    section: [28.4, 27.5, 27.9, 82.1],
    facet: [60.2, 70.7, 62.8, 70.7],
    overall: ['38, 2', '9, 0', '11, 1'],
  },
  {
    set: SETS.training,
    sentence: [84.3, 29.1, 43.2, 91.6],
    section: [50.0, 48.7, 49.4, 86.1],
    facet: [69.8, 69.6, 66.6, 69.6],
    overall: ['27, 8', '5, 0', '6, 2'],
  },
];
/** Rows are gold facets and columns proposed ones, both in the order of our scheme. */
const TABLE_4 = [
  [33, 0, 53, 0, 6],
  [0, 0, 4, 0, 0],
  [7, 0, 168, 0, 5],
  [0, 0, 7, 17, 0],
  [5, 0, 14, 0, 13],
];

/** Precision, recall and F1 of the positive class, and accuracy, with each group held out in turn. */
function crossValidated(groups: ForestExample[][]): number[] {
  const counts = { tp: 0, fp: 0, fn: 0 };
  groups.forEach((test, held) => {
    const forest = fitForest(groups.toSpliced(held, 1).flat(), 2, TREES, seededRandom(DEFAULT_SEED));
    for (const { row, label } of test) {
      const positive = forestVotes(forest, row)[1]! > 0.5;
      if (positive || label) counts[positive ? (label ? 'tp' : 'fp') : 'fn']++;
    }
  });
  const { precision, recall, f1 } = prf(counts);
  return [precision, recall, f1, 1 - (counts.fp + counts.fn) / groups.flat().length];
}

async function classifierTable(lab: Lab, part: 'sentence' | 'section'): Promise<string> {
  const recipe = completeRecipe({ context: { method: 'tsr-sent-class', params: {} } });
  const env = await loadEnv({ seed: DEFAULT_SEED, scheme: SCISUMM_SCHEME }, recipe);
  const rows: Cell[][] = [];
  for (const { set, [part]: theirs } of PAPER) {
    const byPaper = trainingTopics((await lab.topics(set)).topics).map((topic) => classifierExamples(part, topic, env));
    const mixed = Map.groupBy(shuffled(byPaper.flat(), seededRandom(DEFAULT_SEED)), (_, at) => at % FOLDS);
    rows.push(
      [set, 'by instance', ...crossValidated([...mixed.values()]).map((ours, at) => beside(percent(ours), theirs[at]))],
      [set, 'by paper', ...crossValidated(byPaper).map((ours) => percent(ours))],
    );
  }
  return table(['Set', 'Folds', ...FIGURES], rows, 2);
}

const forestRow = ({ facets }: ExperimentResult) => rowNamed(facets, 'random-forest (features=klampfl)', GOLD_SPANS);

export async function klampflTables(lab: Lab): Promise<string> {
  const results: ExperimentResult[] = [];
  for (const { set } of PAPER) {
    results.push(await lab.run([set], { methods: [...RUNS, 'random-forest'], settings: ['features=klampfl'] }));
  }
  const measures = ['weighted.precision', 'weighted.recall', 'weighted.f1', 'accuracy'];
  const table3 = PAPER.map(({ set, facet }, index) => [
    set,
    ...measures.map((measure, at) =>
      beside(percent(forestRow(results[index]!).scores[`facets.${measure}`]), facet[at]),
    ),
  ]);
  const { facets } = SCISUMM_SCHEME;
  const confusions = forestRow(results[1]!).confusions!;
  const table4 = facets.map(({ id: wanted, label }, row) => [
    label,
    ...facets.map(({ id }, column) => {
      const ours = confusions.find(({ gold, given }) => gold === wanted && given === id)?.count ?? 0;
      return `${ours} (${TABLE_4[row]![column]})`;
    }),
  ]);
  const overall = PAPER.map(({ set, overall: theirs }, index) => {
    const { spans, data } = results[index]!;
    const count = (run: string, measure: string): number =>
      Math.round(rowNamed(spans, run).scores[measure]!.value! * data.answers);
    return [
      set,
      String(data.answers),
      ...RUNS.map((run, at) => `${count(run, 'within10')}, ${count(run, 'overlapping')} (${theirs[at]})`),
    ];
  });

  return `## Klampfl, Rexha and Kern

The paper cross-validates over instances, so a sentence that is cited twice can stand on both sides. Tables 1 and 2 are
shown that way and in folds by paper; the others are in folds by paper. The paper's figures stand in parentheses. **We do
not reproduce its classifiers' figures.** As in the paper, \`modified-tsr\` is the best of the three runs overall.

### Table 1: the sentence classifier

${await classifierTable(lab, 'sentence')}

The negative examples are the paper's most central sentences and the positive ones are the cited sentences, so the
forest can score by telling central sentences from others. In use it sees central sentences only, which hardly ever
hold the answer.

### Table 2: the section classifier

${await classifierTable(lab, 'section')}

### Table 3: the facet classifier

Means are weighted by the facets' counts. The paper's instances are sentences, and ours are citances.

${table(['Set', ...FIGURES], table3)}

### Table 4: its confusions on the training set

Columns are the proposed facets.

${table(['Gold', ...facets.map(({ label }) => label)], table4)}

### Tables 5 and 6: the three runs

Each cell counts the citances with a proposal within ten sentences of the gold span, then those that overlap it. These
are the sums of the paper's rows for single topics.

${table(['Set', 'Citances', ...RUNS.map((run) => `\`${run}\``)], overall)}

${commandOf(...results)}`;
}
