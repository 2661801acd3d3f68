import {
  ANNOTATORS,
  GOLD_SPANS,
  REPLAYED,
  type ExperimentResult,
  type ResultRow,
  type StarterOrigin,
} from '../model/experiment.ts';
import {
  estimateText,
  ROUGE_MEASURES,
  scoreText,
  type Estimate,
  type Prf,
  type RunScores,
  RANK_CUT_OFFS,
  type RankingScores,
} from '../model/scores.ts';

export interface Column {
  title: string;
  /** A `score` is shown without its interval, which only CSV keeps. A `difference` has a sign and an interval. */
  kind: 'text' | 'score' | 'interval' | 'difference';
}

export type Cell = string | Estimate;

/** A table of results, the same in the window, on the terminal and in every export. */
export interface ResultTable {
  /** Its file's name. */
  id: string;
  title: string;
  note: string;
  columns: Column[];
  rows: Cell[][];
}

export function cellText(cell: Cell, { kind }: Column): string {
  if (typeof cell === 'string') return cell;
  return kind === 'score' ? scoreText(cell.value) : estimateText(cell, kind === 'difference');
}

type Filled<Row> = Column & { cell: (row: Row) => Cell };

const bare = (value: number | null): Estimate => ({ value, low: null, high: null });
const isEmpty = (cell: Cell): boolean => (typeof cell === 'string' ? cell === '' : cell.value === null);
const text = <Row>(title: string, cell: (row: Row) => string): Filled<Row> => ({ title, kind: 'text', cell });

function score(title: string, measure: string, kind: Column['kind'] = 'score'): Filled<ResultRow> {
  return { title, kind, cell: ({ scores }) => scores[measure] ?? bare(null) };
}

function gain(title: string, measure: string): Filled<ResultRow>[] {
  return [
    { title, kind: 'difference', cell: ({ differences }) => differences?.[measure] ?? bare(null) },
    text('Against', ({ against = '' }) => against),
  ];
}

/** Leaves out the columns that have nothing in them, and the whole table if it has no figure. */
function table<Row>(about: Omit<ResultTable, 'columns' | 'rows'>, rows: Row[], all: Filled<Row>[]): ResultTable[] {
  const filled = all.filter(({ cell }) => !rows.map(cell).every(isEmpty));
  if (filled.every(({ kind }) => kind === 'text')) return [];
  const columns = filled.map(({ title, kind }) => ({ title, kind }));
  return [{ ...about, columns, rows: rows.map((row) => filled.map(({ cell }) => cell(row))) }];
}

const rougeTitle = (measure: string): string => measure.replace('rouge', 'ROUGE-');
const method = text<ResultRow>('Method', ({ name }) => name);
const INTERVALS = 'Brackets hold 95% bootstrap intervals over topics, and gains are paired by topic.';

function spanTables({ spans, facets }: ExperimentResult): ResultTable[] {
  const facetsOn = ({ name }: ResultRow): ResultRow | undefined =>
    facets.find((row) => (name === ANNOTATORS ? row.name : row.on) === name);
  const notes = [
    `Sentence overlap, pooled over citances. Official F1 is counted as the shared task's scorer does, with one citance for each citing paper.`,
    facets.length > 0 && 'Facet F1 is the macro F1 of the first classifier on these spans.',
    INTERVALS,
    spans.some(({ name }) => name === ANNOTATORS) &&
      'Annotators are scored against each other, on the citances that have several answers.',
    spans.some(({ name }) => name.endsWith(REPLAYED)) &&
      "A replay uses the paper's own earlier answers, so it cannot be compared with published figures.",
  ];
  const more =
    'Macro F1 is the mean over topics. Character overlap and ROUGE F1 are means over citances. Within 10 is the share of answers with a proposal at most ten sentences away.';
  return [
    ...table({ id: 'spans', title: 'Cited sentences', note: notes.filter(Boolean).join(' ') }, spans, [
      method,
      score('Precision', 'spans.precision'),
      score('Recall', 'spans.recall'),
      score('Span F1', 'spans.f1', 'interval'),
      score('Official F1', 'official.spans.f1'),
      score('hit@5', 'hit@5'),
      { title: 'Facet F1', kind: 'score', cell: (row) => facetsOn(row)?.scores['facets.macro.f1'] ?? bare(null) },
      ...gain('F1 gain', 'spans.f1'),
    ]),
    ...table({ id: 'span-measures', title: 'Other span measures', note: more }, spans, [
      method,
      score('Macro F1', 'spans.macro.f1'),
      score('Char. P', 'characters.precision'),
      score('Char. R', 'characters.recall'),
      score('Char. F1', 'characters.f1'),
      ...['rouge2', 'rouge3'].map((measure) => score(rougeTitle(measure), `${measure}.f1`)),
      ...['hit@1', 'hit@3', 'hit@10'].map((measure) => score(measure, measure)),
      score('recall@5', 'recall@5'),
      score('MRR', 'mrr'),
      score('Within 10', 'within10'),
    ]),
  ];
}

function facetTables({ facets }: ExperimentResult): ResultTable[] {
  const classifier = text<ResultRow>('Classifier', ({ name }) => name);
  const spans = text<ResultRow>('Spans', ({ on = '' }) => on);
  const note = `Accuracy is weighted by annotators, and its oracle always gives their commonest facet. Conditioned F1 counts a facet only where the span was found. ${INTERVALS}`;
  const oracle = facets.some(({ scores }) => (scores['facets.oracle']?.value ?? 1) < 1);
  const eachFacet = facets
    .filter(({ on }) => on?.startsWith(GOLD_SPANS))
    .flatMap((row) =>
      Object.keys(row.scores).flatMap((measure) => {
        const [, facet] = /^facet:(.*)\.f1$/s.exec(measure) ?? [];
        return facet === undefined ? [] : { ...row, facet };
      }),
    );
  const ofFacet = (title: string, part: keyof Prf, kind: Column['kind']): Filled<(typeof eachFacet)[number]> => ({
    title,
    kind,
    cell: ({ scores, facet }) => scores[`facet:${facet}.${part}`]!,
  });
  return [
    ...table({ id: 'facets', title: 'Facets', note }, facets, [
      classifier,
      spans,
      score('Accuracy', 'facets.accuracy'),
      ...(oracle ? [score('Oracle', 'facets.oracle')] : []),
      score('Weighted F1', 'facets.weighted.f1'),
      score('Conditioned F1', 'facetsOnFoundSpans.f1'),
      score('Macro F1', 'facets.macro.f1', 'interval'),
      ...gain('Macro F1 gain', 'facets.macro.f1'),
    ]),
    ...table({ id: 'each-facet', title: 'Each facet', note: INTERVALS }, eachFacet, [
      classifier,
      spans,
      text('Facet', ({ facet }) => facet),
      ofFacet('Precision', 'precision', 'score'),
      ofFacet('Recall', 'recall', 'score'),
      ofFacet('F1', 'f1', 'interval'),
    ]),
  ];
}

function calibrationTable({ spans }: ExperimentResult): ResultTable[] {
  const bands = spans.flatMap(({ name, calibration = [] }) => calibration.map((band) => ({ name, ...band })));
  const note =
    'Answers by the chance that the method gave its five best sentences, and how often one of those was right.';
  return table({ id: 'calibration', title: 'How sure the ranker is', note }, bands, [
    text('Method', ({ name }) => name),
    text('Chance', ({ from, to }) => `${from.toFixed(1)} to ${to.toFixed(1)}`),
    text('Answers', ({ answers }) => String(Math.round(answers))),
    { title: 'Mean chance', kind: 'score', cell: ({ chance }) => bare(chance) },
    { title: 'hit@5', kind: 'interval', cell: ({ hit }) => hit },
  ]);
}

const STARTERS: Record<StarterOrigin, string> = {
  model: 'The starter is the given model.',
  bundled: 'The starter is the bundled model, which has seen none of these papers.',
  'training set': 'The starter has learnt from the training set, and the answers are those of other test papers.',
  'other papers':
    'The bundled model has seen some of these papers, so the starter is trained on those that are neither answered nor scored.',
};

function correctionTables({ corrections }: ExperimentResult): ResultTable[] {
  if (!corrections) return [];
  const note = `Papers are answered one after another, and the retrained model is scored on other papers. ${STARTERS[corrections.starter]} Gains are on the starter. ${INTERVALS}`;
  const labels = [
    text<ResultRow>('Method', ({ on = '' }) => on),
    text<ResultRow>('Answers', ({ answers }) => String(answers)),
  ];
  const measured = (title: string, measure: string) => [
    score(title, measure, 'interval'),
    gain(`${title} gain`, measure)[0]!,
  ];
  const having = (measure: string): ResultRow[] => corrections.rows.filter(({ scores }) => measure in scores);
  return [
    ...table({ id: 'corrections', title: 'Corrections, on the next paper', note }, having('mrr'), [
      ...labels,
      ...measured('MRR', 'mrr'),
      score('hit@5', 'hit@5'),
      gain('hit@5 gain', 'hit@5')[0]!,
      score('Span F1', 'spans.f1'),
    ]),
    ...table(
      { id: 'facet-corrections', title: 'Corrections of facets, on the next paper', note: 'The same, on gold spans.' },
      having('facets.accuracy'),
      [...labels, ...measured('Accuracy', 'facets.accuracy'), score('Macro F1', 'facets.macro.f1')],
    ),
  ];
}

function questionTables({ questions = [] }: ExperimentResult): ResultTable[] {
  const note = `On the annotators' own spans; a run's values are those that it gave. Several values together count as one label for accuracy. ${INTERVALS}`;
  return table({ id: 'questions', title: 'Questions', note }, questions, [
    method,
    text('Question', ({ on = '' }) => on),
    score('Accuracy', 'accuracy', 'interval'),
    score('Macro F1', 'macro.f1', 'interval'),
    ...gain('Accuracy gain', 'accuracy'),
  ]);
}

const RANKING_NOTE =
  'Means over the gold answers that have spans. A hit has one of their sentences among the first k, and recall is the share of them there.';
const ROUGE_NOTE = 'ROUGE F1 on stems without stop words, against all references together, as a mean over topics.';

export function experimentTables(result: ExperimentResult): ResultTable[] {
  const note = `${ROUGE_NOTE} Our summaries have at most ${result.words} words. ${INTERVALS}`;
  return [
    ...spanTables(result),
    ...calibrationTable(result),
    ...facetTables(result),
    ...questionTables(result),
    ...correctionTables(result),
    ...table({ id: 'summaries', title: 'Summaries', note }, result.summaries, [
      method,
      text('References', ({ on = '' }) => on),
      ...ROUGE_MEASURES.map((one) => score(rougeTitle(one), `${one}.f1`, one === 'rouge2' ? 'interval' : 'score')),
      ...gain('ROUGE-2 gain', 'rouge2.f1'),
    ]),
  ];
}

/** Such as "40 topics, 752 citances; 10 folds by cited paper, seed 1". */
export function setUpText({
  data,
  split: { kind, seeds, testTopics },
}: Pick<ExperimentResult, 'data' | 'split'>): string {
  const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
  const split =
    kind === 'fixed' ? 'a fixed split' : `${counted(testTopics.length / seeds.length, 'fold')} by cited paper`;
  const seeded = `${seeds.length === 1 ? 'seed' : 'seeds'} ${seeds.join(', ')}`;
  return `${counted(data.topics, 'topic')}, ${counted(data.citances, 'citance')}; ${split}, ${seeded}`;
}

export function scoreTables({ official, perCitance, ranking, rouge = {} }: RunScores): ResultTable[] {
  const rows = [
    { counting: 'per citance', measure: 'spans', ...perCitance.spans },
    { counting: 'per citance', measure: 'facets, whatever the span', ...perCitance.facets },
    { counting: 'per citance', measure: 'facets, given the span', ...perCitance.facetsGivenSpan },
    { counting: 'official', measure: 'spans (Task 1A)', ...official.spans },
    { counting: 'official', measure: 'facets (Task 1B)', ...official.facets },
  ];
  const figure = <Row>(title: string, value: (row: Row) => number | null): Filled<Row> => ({
    title,
    kind: 'score',
    cell: (row) => bare(value(row)),
  });
  const note =
    'Per citance, every gold answer counts. The official scorer keeps only the last citance of each citing paper, and skips topics that the run lacks.';
  return [
    ...table({ id: 'task1', title: 'Cited sentences and facets', note }, rows, [
      text('Counting', ({ counting }) => counting),
      text('Measure', ({ measure }) => measure),
      figure('Precision', ({ precision }) => precision),
      figure('Recall', ({ recall }) => recall),
      figure('F1', ({ f1 }) => f1),
      figure('Macro F1', (row) => ('macro' in row ? row.macro.f1 : null)),
    ]),
    ...table({ id: 'ranking', title: 'Rankings', note: RANKING_NOTE }, ranking ? [ranking] : [], [
      figure<RankingScores>('MRR', ({ mrr }) => mrr),
      ...RANK_CUT_OFFS.map((k) => figure<RankingScores>(`hit@${k}`, ({ hitAt }) => hitAt[k] ?? null)),
      ...RANK_CUT_OFFS.map((k) => figure<RankingScores>(`recall@${k}`, ({ recallAt }) => recallAt[k] ?? null)),
    ]),
    ...table({ id: 'task2', title: 'Summaries', note: ROUGE_NOTE }, Object.entries(rouge), [
      text('References', ([kind]) => kind),
      text('Topics', ([, { topics }]) => String(topics)),
      ...ROUGE_MEASURES.map((one) =>
        figure<[string, (typeof rouge)[string]]>(rougeTitle(one), ([, all]) => all[one].f1),
      ),
    ]),
  ];
}
