import { RELEASE_FILE } from '../../../app/formats/import/layout.ts';
import { facetName } from '../../../app/formats/scisumm/facet-names.ts';
import { markdownTable, questionSection } from '../../../app/formats/summaries/markdown-parts.ts';
import { markdownText } from '../../../app/formats/summaries/markdown.ts';
import { PROVENANCE_LABELS, type AgreementReport } from '../../../app/model/agreement.ts';
import type { Reuse } from '../../../app/model/answer.ts';
import type { FacetScheme } from '../../../app/model/facets.ts';
import { byText } from '../../../app/model/identity.ts';
import type { Paper } from '../../../app/model/paper.ts';
import type { GoldBasis } from '../../../app/model/topic.ts';
import {
  agreementTables,
  cellText,
  intervalNote,
  reasonsIn,
  warningsIn,
  type AgreementTable,
} from '../../../app/reports/agreement-tables.ts';

const BASES: Record<GoldBasis, string> = {
  ruling: 'Gold by a ruling',
  'stale ruling': 'Gold by a ruling whose inputs have changed since',
  unanimous: 'Gold by unanimous answers',
  'single answer': 'Gold by the only answer given',
  open: 'Open: people differ, or the text has changed, and no ruling settles it',
  unanswered: 'Unanswered',
};

function section(table: AgreementTable): string[] {
  if (table.rows.length === 0) return [];
  const rows = table.rows.map(({ name, cells }) => [markdownText(name), ...cells.map(cellText)]);
  return [`## ${table.title}`, markdownTable([table.columns.map(markdownText), ...rows]), ...reasonsIn(table)];
}

function assistance({ items, annotators }: AgreementReport): string {
  const given = Map.groupBy(
    items.flatMap(({ answers }) => answers),
    ({ annotator }) => annotator,
  );
  const rows = annotators.map(({ annotator }) => [
    markdownText(annotator),
    ...Object.keys(PROVENANCE_LABELS).map(
      (mode) => given.get(annotator)!.filter((answer) => answer.mode === mode).length,
    ),
  ]);
  return markdownTable([['Annotator', ...Object.values(PROVENANCE_LABELS)], ...rows]);
}

function reuses({ items, annotators }: AgreementReport): string[] {
  const reused = items.flatMap(({ answers }) => answers.filter(({ reuse }) => reuse));
  if (reused.length === 0) return [];
  const count = (annotator: string, reuse: Reuse): number =>
    reused.filter((answer) => answer.annotator === annotator && answer.reuse === reuse).length;
  const rows = annotators.map(({ annotator }) => [
    markdownText(annotator),
    count(annotator, 'copied'),
    count(annotator, 'grouped'),
  ]);
  return [
    '## Which answers were reused',
    'Where citances say nearly the same, an annotator could copy their own answer from one to the next, or answer a group at once after each of its citances had been on the screen. Such answers are not independent of one another. The column Reuse of `answers.csv` marks each.',
    markdownTable([['Annotator', 'Copied', 'Answered in a group'], ...rows]),
  ];
}

const QUOTING_FILES = [
  ['`gold/Task1/`', "The gold answers, in CL-SciSumm's Task 1 format."],
  ['`annotators/Task1/`', "Each annotator's own answers, unchanged by adjudication."],
  ['`corpus/`', 'A folder for each topic, with its papers, citances, gold answers and summaries.'],
];

const FILES = [
  ['`dataset/`', 'Papers, citances, answers and gold as JSON Lines, for Hugging Face `datasets` and pandas.'],
  ['`papers.csv`', 'Each paper with its identifiers and its licence.'],
  [
    '`citances.csv`',
    'For each citance, what its gold rests on or that it is open, with also valid sentences and reasons.',
  ],
  [
    '`answers.csv`',
    'For each answer, its mode, the proposal that its annotator saw, how deep they looked, and any reuse.',
  ],
  ['`GUIDELINES.md`', 'The guidelines, the facets and the questions.'],
  [`\`${RELEASE_FILE}\``, 'All of the above, as Citespan reads it when this folder is imported.'],
  ['`SHA256SUMS`', 'Checksums. Check them with `sha256sum -c SHA256SUMS`.'],
];

interface Held {
  papers: readonly Paper[];
  text: boolean;
}

function licences({ papers, text }: Held): string[] {
  const rows = [...Map.groupBy(papers, ({ license }) => license ?? 'Unknown')].sort(([a], [b]) => byText(a, b));
  const unknown = papers.some(({ license }) => !license)
    ? ' Where it is unknown, check it before you pass the text on.'
    : '';
  return [
    '## Papers and licences',
    text
      ? `Each paper keeps its own licence.${unknown}`
      : "The papers' sentences are left out; only the citances themselves are quoted. With the papers at hand, `citespan import PROJECT FOLDER --papers PATH` restores the sentences, and checks each by its digest.",
    markdownTable([['Licence', 'Papers'], ...rows.map(([licence, { length }]) => [markdownText(licence), length])]),
  ];
}

export function dataSheet(
  topics: number,
  bases: readonly GoldBasis[],
  report: AgreementReport,
  scheme: FacetScheme,
  held: Held,
): string {
  const counts = [
    ['What', 'Count'],
    ['Topics', topics],
    ['Citances', bases.length],
    ['Annotators', report.annotators.length],
    ['Answers', report.items.reduce((sum, { answers }) => sum + answers.length, 0)],
    ...Object.entries(BASES).map(([basis, label]) => [label, bases.filter((one) => one === basis).length]),
  ];
  const warnings = warningsIn(report).map(markdownText);
  const parts = [
    '# Data sheet',
    'Citances linked to the sentences that they cite, with the labels of `GUIDELINES.md`. Agreement is measured on the answers as the annotators gave them, before adjudication.',
    ...['## Counts', markdownTable(counts)],
    ...(warnings.length > 0 ? ['## Warnings', ...warnings] : []),
    '## Which answers were model-assisted',
    'Assisted answers were given with a proposal on screen, and blind ones without. In "answer, then reveal" the proposal came after a first answer, which could then be changed. For imported answers it is not known. `answers.csv` lists each.',
    assistance(report),
    ...reuses(report),
    ...Object.values(agreementTables(report, scheme)).flatMap(section),
    intervalNote(report),
    ...licences(held),
    ...['## Files', markdownTable([['Path', 'Holds'], ...(held.text ? QUOTING_FILES : []), ...FILES])],
  ];
  return `${parts.join('\n\n')}\n`;
}

export function guidelinesPage(guidelines: string, { facets, questions = [] }: FacetScheme): string {
  const rows = facets.map(({ id, label, description }) => [label, id, facetName(id), description].map(markdownText));
  const facetTable = markdownTable([
    ['Facet', 'In citances.csv and answers.csv', 'In Task1 and corpus', 'Meaning'],
    ...rows,
  ]);
  const parts = [
    '# Guidelines',
    guidelines.split('\n').map(markdownText).join('\n'),
    ...(facets.length > 0 ? ['## Facets', facetTable] : []),
    ...questions.flatMap((question) => questionSection(question)),
  ];
  return `${parts.join('\n\n')}\n`;
}
