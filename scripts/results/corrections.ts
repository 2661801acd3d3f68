// What answers in some papers do for the next.
import type { ExperimentResult } from '../../app/model/experiment.ts';
import { BIOMEDICAL, SETS, type Lab } from './lab.ts';
import { commandOf, percent, rowNamed, table, withInterval, type Cell } from './markdown.ts';

function rowsOf(label: string, { corrections }: ExperimentResult): Cell[][] {
  const rows = corrections!.rows;
  return rows
    .filter(({ on }) => on === 'listwise')
    .map(({ answers, scores, differences }) => [
      answers === 0 ? label : '',
      String(answers),
      percent(scores.mrr),
      ...['mrr', 'hit@5', 'spans.f1'].map((measure) => withInterval(differences?.[measure], true)),
      withInterval(
        rows.find((row) => row.on === 'svm' && row.answers === answers)?.differences?.['facets.accuracy'],
        true,
      ),
    ]);
}

export async function corrections(lab: Lab): Promise<string> {
  const trying = { methods: ['bm25', 'listwise'], corrections: true };
  const linguistics = await lab.run([SETS.all], trying);
  const biomedical = await lab.run([BIOMEDICAL], trying);
  const across = await lab.run([SETS.all], trying, BIOMEDICAL);
  const rows = [
    ...rowsOf('CL-SciSumm, from its other papers', linguistics),
    ...rowsOf('Biomedical, from its other papers', biomedical),
    ...rowsOf('Biomedical, from CL-SciSumm alone', across),
  ];
  const header = ['Papers and starter', 'Answers', 'MRR', 'MRR gain', 'hit@5 gain', 'F1 gain', 'Facet accuracy gain'];
  return `### Corrections, on the next paper

A starter learns from the answers to some papers, and is scored on others. Gains are on the starter, paired by paper. Where
the starter already knows the annotators' habits there is little to gain; where it does not, there is much. On the
biomedical papers \`bm25\` has an MRR of ${percent(rowNamed(across.spans, 'bm25').scores.mrr)}.

${table(header, rows)}

${commandOf(linguistics, biomedical, across)}`;
}
