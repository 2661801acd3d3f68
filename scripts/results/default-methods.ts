// What Citespan's defaults reach in both fields, and every contextualizer on the 40 topics of CL-SciSumm.
import { registry } from '../../app/methods/registry.ts';
import { OUTSIDE } from '../../app/model/outside-run.ts';
import { FIELDS, type Field, type Lab } from './lab.ts';
import { commandOf, percent, rowNamed, table, withInterval } from './markdown.ts';
import { bothFields, FACET_SPANS, keyOf, readRecorded, SPAN_ROWS } from './recorded.ts';

export const INTRODUCTION = `# Results

Figures are percentages, and brackets hold 95% bootstrap intervals over topics. One command rebuilds this page; see
[Development](development.md#rebuild-the-results). [Experiments](experiments.md) defines the measures. The commands
below run in CL-SciSumm's \`data\` folder, with the [biomedical papers](../resources/README.md) in \`biomedical\`.

The two papers are Cohan and Goharian (2017) and Klampfl, Rexha and Kern (2016). The first also reports on TAC 2014.
That data is not public, so its Tables 4, 8 and 13 and its TAC columns are not reproduced.`;

export async function twoFields(lab: Lab): Promise<string> {
  const recorded = readRecorded();
  const { whole, fields } = await bothFields(lab);
  const named = Object.entries(FIELDS) as [Field, string][];
  const spans = named.flatMap(([field, label]) =>
    SPAN_ROWS.map((name) => [
      label,
      `\`${name}\``,
      ...['spans.f1', 'hit@1', 'hit@5', 'mrr'].map((measure) => withInterval(recorded[keyOf(field, name, measure)])),
    ]),
  );
  const facets = FACET_SPANS.flatMap((on) =>
    ['svm', 'majority'].map((name) => [
      on === 'listwise' ? 'proposed spans' : on,
      `\`${name}\``,
      ...['facets.accuracy', 'facets.macro.f1'].map((measure) => withInterval(recorded[keyOf(name, on, measure)])),
    ]),
  );
  const bands = named.flatMap(([field, label]) =>
    rowNamed(fields[field].spans, 'listwise').calibration!.map(({ from, to, answers, chance, hit }) => [
      label,
      `${Math.round(100 * from)} to ${Math.round(100 * to)}`,
      String(answers),
      percent(chance),
      withInterval(hit),
    ]),
  );
  const { linguistics, biomedical } = fields;
  return `## The defaults, in two fields

Ten folds by cited paper over both corpora together, with each corpus's papers counted apart: ${linguistics.data.citances} citances of
${linguistics.data.topics} papers in \`Training-Set-2018\`, and ${biomedical.data.citances} of ${biomedical.data.topics} biomedical papers. A replay goes through each paper as an
annotator would, so that a citance sees the answers before it. It cannot be compared with published figures, and nor can
the biomedical rows, whose evidence is an earlier version than the published one.

Features, margins and the trust in corrections were chosen on these topics, so the figures lean high.

${table(['Field', 'Method', 'Span F1', 'hit@1', 'hit@5', 'MRR'], spans, 2)}

Only CL-SciSumm has facets.

${table(['Spans', 'Classifier', 'Accuracy', 'Macro F1'], facets, 2)}

${commandOf(whole)}

### How sure the ranker is

The same answers, by the chance that \`listwise\` gave its five best sentences. Below 30, Annotate says that none is likely.

${table(['Field', 'Chance', 'Answers', 'Mean chance', 'hit@5'], bands, 2)}`;
}

export async function tenFolds(lab: Lab): Promise<string> {
  const methods = [...new Set(['bm25', ...registry.context.map(({ id }) => id).filter((id) => id !== OUTSIDE)])];
  const all = await lab.tenFolds({ methods });
  const spans = all.spans.map(({ name, scores, differences }) => [
    `\`${name}\``,
    withInterval(scores['spans.f1']),
    ...['official.spans.f1', 'hit@1', 'hit@5', 'mrr'].map((measure) => percent(scores[measure])),
    withInterval(differences?.['spans.f1'], true),
  ]);
  return `## Every method, on CL-SciSumm

Ten folds over \`Training-Set-2018\` alone. The 2016 test topics further down are among its 40, and are no independent test.

${table(['Method', 'Span F1', 'Official F1', 'hit@1', 'hit@5', 'MRR', 'F1 gain on `bm25`'], spans)}

${commandOf(all)}`;
}
