// Cohan and Goharian's tables about the data and about cited sentences.
import { mean, sum } from '../../app/evaluation/counts.ts';
import type { ExperimentResult, ResultRow } from '../../app/model/experiment.ts';
import { countWords } from '../../app/summaries/lines.ts';
import { SETS, type Lab } from './lab.ts';
import { beside, commandOf, percent, rowNamed, table, type Cell } from './markdown.ts';

/** Sentence P, R and F1; ROUGE-2 and 3; character F1. */
const TABLE_5: Record<string, number[]> = {
  bm25: [8.2, 18.0, 10.5, 15.2, 13.0, 11.8],
  vsm: [8.3, 22.3, 11.6, 14.8, 12.7, 12.1],
  lmd: [7.9, 24.8, 11.6, 14.3, 12.6, 12.2],
  'modified-tsr': [5.3, 4.7, 5.0],
  'qr-np': [8.8, 20.4, 12.2, 15.8, 13.6, 13.2],
  'qr-kw': [9.0, 21.3, 12.6, 16.0, 13.8, 13.0],
  we: [9.8, 24.1, 13.9, 14.5, 12.5, 12.5],
  'we-retrofit': [9.8, 23.8, 13.8, 14.7, 13.6, 12.0],
  supervised: [11.3, 17.8, 13.7, 17.5, 15.0, 13.7],
};
const MEASURES = ['spans.precision', 'spans.recall', 'spans.f1', 'rouge2.f1', 'rouge3.f1', 'characters.f1'];
const OURS_ALONE = ['lmd-lda', 'qr-domain', 'we-synonyms', 'tsr-sent-class', 'sect-class-tsr', 'listwise'];

const TABLE_7: Record<string, number> = {
  'character n-gram tf-idf similarity': 0.271,
  'tf-idf similarity': 0.201,
  'embedding-based alignment': 0.189,
  'distance of average embeddings': 0.106,
  'BM25 similarity': 0.066,
  'character n-gram count similarity': 0.035,
  'fuzzy word match': 0.024,
  'count-based similarity': 0.015,
  'word match': 0.013,
};

const run2016 = (lab: Lab): Promise<ExperimentResult> =>
  lab.split2016({ methods: [...Object.keys(TABLE_5), ...OURS_ALONE] });

export async function table3(lab: Lab): Promise<string> {
  const { topics } = await lab.topics(SETS.training, SETS.development, SETS.test);
  const citing = topics.map(({ citances }) => new Set(citances.map((citance) => citance.citing)).size);
  const words = topics.flatMap(({ summaries }) =>
    summaries.filter(({ kind }) => kind === 'human').map(({ text }) => countWords(text)),
  );
  const average = mean(words)!;
  const rows = [
    ['Reference papers', String(topics.length), '30'],
    ['Papers in all', String(topics.length + sum(citing)), '506'],
    ['Citing papers for each', mean(citing)!, 15.9],
    ['Citances', String(sum(topics.map(({ citances }) => citances.length))), '702'],
    ['Words in a human summary', average, 134.2],
    ['Their standard deviation', Math.sqrt(mean(words.map((count) => (count - average) ** 2))!), 27.9],
  ];
  return `## Cohan and Goharian

These train on the 2016 training and development sets, and test on the 2016 test set. The paper's figure stands in
parentheses after ours.

### Table 3: the data

We count the citing papers that have a citance, and words between white space in the summaries as they are published.

${table(['', 'Ours', 'Paper'], rows)}`;
}

function table5Row({ name, scores }: ResultRow, label = ''): Cell[] {
  return [
    `\`${name}\`${label}`,
    ...MEASURES.map((measure, at) => beside(percent(scores[measure]), TABLE_5[name]?.[at])),
  ];
}

export async function table5(lab: Lab): Promise<string> {
  const bundled = await run2016(lab);
  const printed = await lab.split2016({ methods: ['we'], settings: ['reading=printed'] });
  const general = lab.generalVectors
    ? [await lab.split2016({ methods: ['we', 'we-retrofit'], vectors: lab.generalVectors })]
    : [];
  const rows = [
    ...[...bundled.spans, ...printed.spans].map((row) => table5Row(row)),
    ...general.flatMap(({ spans }) => spans.map((row) => table5Row(row, ', general vectors'))),
  ];
  const weights = rowNamed(bundled.spans, 'supervised').weights!;
  const total = sum(weights.map(({ weight }) => Math.abs(weight)));
  const weightRows = Object.entries(TABLE_7).map(([feature, theirs]) => [
    feature,
    beside(percent(weights.find((one) => one.feature === feature)!.weight / total), 100 * theirs),
  ]);
  return `### Table 5: cited sentences

${table(['Method', 'Precision', 'Recall', 'F1', 'ROUGE-2', 'ROUGE-3', 'Character F1'], rows)}

Our versions propose two sentences by default, where the paper's best cut-off is three. The paper's vectors were trained on Wikipedia; ours
are the bundled ones, or GloVe where it says general. **We do not reproduce the paper's order:** its reformulated
queries and embedding models beat BM25, and here they do not.

${commandOf(bundled, printed, ...general)}

### Table 7: the weights of \`supervised\`

Ours are on standardised features, scaled so that their sizes add up to 100. **We do not reproduce the paper's
weights.** The nine features overlap so much that the fit can trade one against another, and some turn negative.

${table(['Feature', 'Weight'], weightRows)}`;
}

export async function figure4(lab: Lab): Promise<string> {
  const values = ['0', '0.2', '0.4', '0.5', '0.6', '0.8', '1'];
  const sweep = (key: string) => lab.split2016({ methods: ['we-synonyms'], settings: [`${key}=${values.join()}`] });
  const sweeps = [await sweep('gamma'), await sweep('lambda')];
  const rows = sweeps.map(({ spans }, at) => [
    at === 0 ? 'γ' : 'λ',
    ...spans.map(({ scores }) => percent(scores['spans.f1'])),
  ]);
  const cutOffs = rowNamed((await run2016(lab)).spans, 'we').cutOffs!;
  return `### Figure 4: parameters

Span F1 of \`we-synonyms\` with WordNet. The paper tuned γ to 0.8 and λ to 0.5 on TAC with a biomedical ontology. Here
neither matters beyond the noise.

${table(['Parameter', ...values], rows)}

Span F1 of \`we\` by the number of sentences proposed. The paper's best is 3.

${table(['Sentences', ...cutOffs.map(({ top }) => String(top))], [['F1', ...cutOffs.map(({ f1 }) => percent(f1))]])}

${commandOf(...sweeps)}`;
}
