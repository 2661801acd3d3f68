import type { ResultRow } from '../../app/model/experiment.ts';
import { textOf } from '../../app/model/paper.ts';
import { claimDrift } from '../../app/summaries/claim-drift.ts';
import { BALANCED } from './cohan-facets.ts';
import { SETS, type Lab } from './lab.ts';
import { beside, commandOf, percent, rowNamed, table, withInterval, type Cell } from './markdown.ts';

/** The mean length of the human summaries, by the paper's Table 3. */
const PAPER_WORDS = 134;
const MEASURES = ['rouge2.f1', 'rouge3.f1', 'rougeSU4.f1'];
const HEADER = ['Method', 'ROUGE-2', 'ROUGE-3', 'ROUGE-SU4'];

const TABLE_12: Record<string, number[]> = {
  lexrank: [11.8, 8.1, 11.4],
  clexrank: [5.7, 3.3, 8.9],
  sumbasic: [8.5, 3.8, 11.5],
  'facet-iterative on qr-kw': [27.6, 21.4, 23.4],
  'facet-greedy on qr-kw': [28.9, 22.5, 24.9],
  'facet-iterative on qr-np': [23.0, 20.9, 22.6],
  'facet-greedy on qr-np': [30.2, 23.9, 25.7],
  'facet-iterative on we': [22.4, 15.9, 21.7],
  'facet-greedy on we': [23.6, 18.0, 20.1],
  'facet-iterative on supervised': [24.1, 18.5, 20.8],
  'facet-greedy on supervised': [23.6, 18.3, 19.6],
  'learned on listwise': [],
  lead: [],
};
const TABLE_14 = [
  { byFacet: false, label: 'Without facets', theirs: [19.4, 17.2, 22.6] },
  { byFacet: true, label: 'By facet', theirs: [30.2, 23.9, 25.7] },
];

const cells = ({ scores }: ResultRow, theirs: number[]): Cell[] =>
  MEASURES.map((measure, at) => beside(percent(scores[measure]), theirs[at]));

export async function paperSummaries(lab: Lab): Promise<string> {
  const setUp = { targets: ['human' as const], words: PAPER_WORDS };
  const methods = [...new Set(Object.keys(TABLE_12).flatMap((name) => name.split(' on ')))];
  const all = await lab.split2016({ ...setUp, methods, settings: BALANCED });
  const grouping = await lab.split2016({
    ...setUp,
    methods: ['qr-np', 'facet-greedy'],
    settings: ['byFacet=false,true', ...BALANCED],
  });
  const table12 = Object.entries(TABLE_12).map(([name, theirs]) => [
    `\`${name}\``,
    ...cells(rowNamed(all.summaries, name), theirs),
  ]);
  const table14 = TABLE_14.map(({ byFacet, label, theirs }) => [
    label,
    ...cells(rowNamed(grouping.summaries, `facet-greedy (byFacet=${byFacet}) on qr-np`), theirs),
  ]);
  return `### Table 12: summaries

Against the human summaries, at ${PAPER_WORDS} words; the paper states neither its length nor its ROUGE options. With ten
topics, differences of a few points are noise. **We do not reproduce the paper's best figures,** and \`lead\`, which
it did not try, is ahead of our runs of its methods. The facets are the balanced classifier's, because the default seldom
gives a second group.

${table(HEADER, table12)}

### Table 14: grouping by facet

\`facet-greedy\` on \`qr-np\`. **We do not reproduce the paper's gain.**

${table(HEADER.with(0, 'Grouping'), table14)}

${commandOf(all, grouping)}`;
}

export async function foldSummaries(lab: Lab): Promise<string> {
  const result = await lab.tenFolds({ methods: ['listwise', 'learned', 'facet-greedy', 'lexrank'] });
  const rows = result.summaries.map(({ name, on, scores, differences }) => [
    on,
    `\`${name}\``,
    withInterval(scores['rouge2.f1']),
    withInterval(differences?.['rouge2.f1'], true),
  ]);
  const drifts = (await lab.topics(SETS.all)).topics.flatMap(({ paper, citances, labels }) =>
    labels.flatMap(({ citance, answer }) => {
      if (answer.kind !== 'spans') return [];
      const { text } = citances.find(({ id }) => id === citance)!;
      return answer.spans.some((span) => claimDrift(text, textOf(paper, span)));
    }),
  );
  const fired = drifts.filter(Boolean).length;
  return `### Summaries

At ${result.words} words, from proposed spans. \`learned\` is trained for each kind of reference.

${table(['References', 'Method', 'ROUGE-2', 'Gain on `lead`'], rows, 2)}

${commandOf(result)}

### Claim drift

The cue fires on ${fired} of the ${drifts.length} gold answers with spans (${percent(fired / drifts.length)}%). Nobody has
judged how many of those are real drift.`;
}
