import {
  figureParts,
  MEASURE_LABELS,
  MEASURES,
  PROVENANCE_LABELS,
  SWAY_LABELS,
  type Agreement,
  type AgreementReport,
  type Behind,
  type Figure,
  type Sway,
  LABEL_MEASURES,
  type Measure,
} from '../model/agreement.ts';
import { facetLabel, type FacetScheme } from '../model/facets.ts';
import { choicesText, type Question } from '../model/questions.ts';

/** A coefficient, or a count of the citances behind it. */
export type Cell = Figure | Behind;

/** One layout serves the window, the terminal and the data sheet. */
export interface AgreementTable {
  title: string;
  /** The first heads the rows' names. */
  columns: string[];
  rows: { name: string; cells: Cell[] }[];
}

function partialAgreementLabel(annotators: number): string {
  return annotators > 1 ? `${annotators} annotators share a sentence` : 'No sentence is chosen twice';
}

function measuresTable<Row extends Agreement>(
  title: string,
  head: string,
  rows: Row[],
  nameOf: (row: Row) => string,
  measures: Measure[],
): AgreementTable {
  return {
    title,
    columns: [head, ...measures.map((measure) => MEASURE_LABELS[measure])],
    rows: rows.map((row) => ({ name: nameOf(row), cells: measures.map((measure) => row.figures[measure]) })),
  };
}

/** Each question overall and, where there are several, by mode and by pair. */
function questionsTable({ overall, byMode, byPair }: AgreementReport, questions: Question[]): AgreementTable {
  const parts: [string, Agreement][] = [
    ['', overall],
    ...(byMode.length > 1 ? byMode : []).map((row): [string, Agreement] => [
      `, ${PROVENANCE_LABELS[row.mode].toLowerCase()}`,
      row,
    ]),
    ...(byPair.length > 1 ? byPair : []).map((row): [string, Agreement] => [`, ${row.annotators.join(' and ')}`, row]),
  ];
  const measures = Object.keys(LABEL_MEASURES) as (keyof typeof LABEL_MEASURES)[];
  return {
    title: 'Questions',
    columns: ['Question', ...Object.values(LABEL_MEASURES)],
    rows: questions.flatMap(({ id, label }) =>
      parts.flatMap(([among, { questions: figures }]) =>
        Object.hasOwn(figures, id) ? { name: label + among, cells: measures.map((one) => figures[id]![one]) } : [],
      ),
    ),
  };
}

function valuesTable({ annotators }: AgreementReport, questions: Question[]): AgreementTable {
  return {
    title: 'Values',
    columns: ['Value', ...annotators.map(({ annotator }) => annotator)],
    rows: (annotators[0]?.values ?? []).map(({ question, value }, at) => ({
      name: choicesText(questions, { [question]: [value] })[0]!,
      cells: annotators.map(({ values }) => values[at]!.behind),
    })),
  };
}

type TableName = 'overall' | 'citances' | 'questions' | 'values' | 'byPair' | 'byMode' | 'byTopic' | 'labels' | 'sway';

export function agreementTables(report: AgreementReport, scheme: FacetScheme): Record<TableName, AgreementTable> {
  const { overall, withoutSpans, annotators, sway } = report;
  const facets = annotators[0]?.facets.map(({ facet }) => facetLabel(scheme, facet)) ?? [];
  const measures = MEASURES.filter((measure) => scheme.facets.length > 0 || !(measure in LABEL_MEASURES));
  return {
    overall: {
      title: 'Agreement',
      columns: ['Measure', 'All annotators'],
      rows: measures.map((measure) => ({ name: MEASURE_LABELS[measure], cells: [overall.figures[measure]] })),
    },
    citances: {
      title: 'Citances by how far annotators agree',
      columns: ['Answers', 'Citances'],
      rows: [
        ...report.partialAgreement.map((row) => ({ name: partialAgreementLabel(row.annotators), cells: [row.behind] })),
        { name: 'All say no match or bad citance', cells: [withoutSpans.all] },
        { name: 'Some say no match or bad citance', cells: [withoutSpans.some] },
        { name: 'Not comparable: only one answer', cells: [report.notComparable] },
      ],
    },
    questions: questionsTable(report, scheme.questions ?? []),
    values: valuesTable(report, scheme.questions ?? []),
    byPair: measuresTable('By pair', 'Annotators', report.byPair, (row) => row.annotators.join(' and '), measures),
    byMode: measuresTable('By mode', 'Both answers', report.byMode, (row) => PROVENANCE_LABELS[row.mode], measures),
    byTopic: measuresTable('By topic', 'Topic', report.byTopic, (row) => row.topic, measures),
    labels: {
      title: 'Labels',
      columns: ['Annotator', 'With spans', ...facets, 'No match', 'Bad citance'],
      rows: annotators.map((habits) => ({
        name: habits.annotator,
        cells: [habits.withSpans, ...habits.facets.map(({ behind }) => behind), habits.noMatch, habits.badCitance],
      })),
    },
    sway: {
      title: 'How far proposals sway people',
      columns: ['Answers', 'Share'],
      rows: Object.entries(SWAY_LABELS).map(([key, name]) => ({ name, cells: [sway[key as keyof Sway]] })),
    },
  };
}

export function cellText(cell: Cell): string {
  return Array.isArray(cell) ? String(cell.length) : [...figureParts(cell), `n=${cell.n}`].filter(Boolean).join(' ');
}

/** Why figures in the table are undefined, each reason once. */
export function reasonsIn({ rows }: AgreementTable): string[] {
  const reasons = rows.flatMap(({ cells }) =>
    cells.flatMap((cell) => (Array.isArray(cell) ? [] : (cell.reason ?? []))),
  );
  return [...new Set(reasons)].map((reason) => `Undefined where ${reason}.`);
}

export function intervalNote({ overall }: AgreementReport): string {
  const drawn =
    overall.resampled === 'topics'
      ? 'topics (over citances where a row has few topics)'
      : 'citances, as there are few topics';
  return `In brackets are 95% bootstrap intervals over ${drawn}. n counts citances that at least two annotators answered; for sway, answers.`;
}

export function warningsIn({ annotators }: AgreementReport): string[] {
  return annotators.flatMap(({ annotator, warnings }) => warnings.map((warning) => `${annotator} ${warning}`));
}
