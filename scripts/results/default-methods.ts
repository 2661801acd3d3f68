// What Citespan's defaults reach on the 40 annotated topics.
import { registry } from '../../app/methods/registry.ts';
import { GOLD_SPANS, REPLAYED } from '../../app/model/experiment.ts';
import type { Lab } from './lab.ts';
import { commandOf, percent, rowNamed, table, withInterval } from './markdown.ts';

export const INTRODUCTION = `# Results

Figures are percentages, and brackets hold 95% bootstrap intervals over topics. One command rebuilds this page; see
[Development](development.md#rebuild-the-results). [Experiments](experiments.md) defines the measures. The commands
below run in the corpus's \`data\` folder.

The two papers are Cohan and Goharian (2017) and Klampfl, Rexha and Kern (2016). The first also reports on TAC 2014.
That data is not public, so its Tables 4, 8 and 13 and its TAC columns are not reproduced.`;

export async function tenFolds(lab: Lab): Promise<string> {
  const methods = [...new Set(['bm25', ...registry.context.map(({ id }) => id)])];
  const all = await lab.tenFolds({ methods });
  const replayed = await lab.tenFolds({ methods: ['listwise'], replay: true });
  const replay = rowNamed(replayed.spans, `listwise${REPLAYED}`);
  const spans = [...all.spans, replay].map(({ name, scores, differences, against }) => [
    `\`${name}\``,
    withInterval(scores['spans.f1']),
    ...['official.spans.f1', 'hit@1', 'hit@5', 'mrr'].map((measure) => percent(scores[measure])),
    against && `${withInterval(differences?.['spans.f1'], true)} on \`${against}\``,
  ]);
  const facets = replayed.facets
    .filter(({ on }) => on?.startsWith(GOLD_SPANS))
    .map(({ name, on, scores }) => [
      `\`${name}\``,
      on,
      percent(scores['facets.accuracy']),
      withInterval(scores['facets.macro.f1']),
    ]);
  return `## Ten folds over the 40 topics

${all.data.citances} citances of \`Training-Set-2018\`, in folds by cited paper. A replay goes through each paper as an
annotator would, so that a citance sees the answers before it. It cannot be compared with published figures.

The features of \`listwise\` and \`learned\` were chosen on these topics, so their figures lean high. The 2016 test topics below are among
the 40, and are no independent test either.

${table(['Method', 'Span F1', 'Official F1', 'hit@1', 'hit@5', 'MRR', 'F1 gain'], spans)}

${table(['Facet classifier', 'Spans', 'Accuracy', 'Macro F1'], facets, 2)}

${commandOf(all, replayed)}`;
}
