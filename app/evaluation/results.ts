import type { ExperimentResult, FeatureWeight, ResultRow, RowLabel, ScoredCitance } from '../model/experiment.ts';
import { byText } from '../model/identity.ts';
import type { Estimate } from '../model/scores.ts';
import { estimate, pairedDifference, resamples, type Resampled } from './bootstrap.ts';
import { CALIBRATION, calibrationIn } from './calibration.ts';
import { goldAnswers } from './cases.ts';
import { compare, mean, prf, sum } from './counts.ts';
import { confusionsIn, facetFigures } from './facet-measures.ts';
import type { Outcome, Plan } from './plan.ts';
import { questionFigures } from './question-outcomes.ts';
import { LAST_CUT_OFF } from './span-measures.ts';
import { countsIn, meanFigures, microFigures, resampleFigures, total, type Figures, type Tally } from './tally.ts';

const POOLED: Record<RowLabel['stage'], string[]> = {
  spans: ['spans', 'official.spans'],
  facets: ['facets', 'facetsGivenSpan', 'facetsOnFoundSpans', 'official.facets'],
  questions: [],
  summaries: [],
  corrections: ['spans'],
};

const rowKey = ({ stage, name, on }: RowLabel): string => JSON.stringify([stage, name, on]);

/** Each row's outcomes. Within a row they are in the order of the folds. */
export function byRow(outcomes: readonly Outcome[]): Outcome[][] {
  return [...Map.groupBy(outcomes, ({ row }) => rowKey(row)).values()];
}

interface Measured {
  label: RowLabel;
  outcomes: Outcome[];
  topics: string[];
  whole: Tally;
  curveSizes: number[];
  figures: Map<string, Resampled>;
}

function measure(outcomes: Outcome[], seed: number): Measured {
  const label = outcomes[0]!.row;
  const byTopic = Map.groupBy(outcomes, ({ topic }) => topic);
  const topics = [...byTopic.keys()].sort(byText);
  const tallies = topics.map((topic) => total(byTopic.get(topic)!.map(({ tally }) => tally)));
  const whole = total(tallies);
  const curveSizes = [...whole.keys()].flatMap((key) => /^curve:(\d+)\.tp$/.exec(key)?.[1] ?? []).map(Number);
  const ofFacets = label.stage === 'facets' || (label.stage === 'corrections' && !whole.has('spans.tp'));
  const pooled = [...POOLED[ofFacets ? 'facets' : label.stage], ...curveSizes.map((size) => `curve:${size}`)];
  const figuresOf = (tally: Tally): Figures => {
    const figures: Figures = {};
    for (const name of pooled) Object.assign(figures, microFigures(tally, name));
    return Object.assign(
      figures,
      meanFigures(tally),
      ofFacets && facetFigures(tally),
      label.stage === 'questions' && questionFigures(tally),
    );
  };
  const figures = resampleFigures(tallies, figuresOf, resamples(topics.length, seed));
  return { label, outcomes, topics, whole, curveSizes, figures };
}

function byMeasure({ figures }: Measured, of: (name: string, figure: Resampled) => Estimate): ResultRow['scores'] {
  const scores = [...figures].filter(([name]) => !name.startsWith('curve:') && !name.startsWith(CALIBRATION));
  return Object.fromEntries(scores.map(([name, figure]) => [name, of(name, figure)]));
}

/** A weight that a fold does not list counts as 0 there. */
function meanWeights(outcomes: readonly Outcome[]): FeatureWeight[] {
  const folds = new Set(outcomes.flatMap(({ weights }) => (weights ? [weights] : [])));
  return [...Map.groupBy([...folds].flat(), ({ feature }) => feature)].map(([, values]) => ({
    ...values[0]!,
    weight: sum(values.map(({ weight }) => weight)) / folds.size,
  }));
}

/** What the plots draw. */
function details({ outcomes, whole, curveSizes, figures }: Measured, plan: Plan): Partial<ResultRow> {
  const seeds = new Set(plan.folds.map(({ seed }) => seed)).size;
  const tops = Array.from({ length: whole.has('top1.tp') ? LAST_CUT_OFF : 0 }, (_, index) => index + 1);
  const curve = curveSizes.map((topics) => ({ topics, f1: estimate(figures.get(`curve:${topics}.f1`)!) }));
  if (curve.length > 0) {
    const topics = Math.round(mean(plan.folds.map(({ training }) => training.length))!);
    curve.push({ topics, f1: estimate(figures.get('spans.f1')!) });
  }
  const lists = {
    cutOffs: tops.map((top) => ({ top, ...prf(countsIn(whole, `top${top}`)) })),
    curve,
    calibration: calibrationIn(whole, seeds, (name) => estimate(figures.get(name)!)),
    weights: meanWeights(outcomes),
    confusions: confusionsIn(whole).map((cell) => ({ ...cell, count: cell.count / seeds })),
  };
  return Object.fromEntries(Object.entries(lists).filter(([, list]) => list.length > 0));
}

/** The tables' rows, with intervals and paired differences. */
export function resultOf(plan: Plan, outcomes: readonly Outcome[]): Pick<ExperimentResult, RowLabel['stage'] | 'data'> {
  const measured = new Map(
    byRow(outcomes).map((ofRow) => [rowKey(ofRow[0]!.row), measure(ofRow, plan.folds[0]!.seed)]),
  );
  const rows = [...measured.values()].map((row): ResultRow => {
    const { against, ...label } = row.label;
    const other = against === undefined ? undefined : measured.get(rowKey({ ...label, name: against }));
    const less = (name: string, figure: Resampled): Estimate =>
      pairedDifference(figure, other?.figures.get(name) ?? { value: null, draws: [] });
    return {
      ...label,
      topics: row.topics.length,
      scores: byMeasure(row, (_, figure) => estimate(figure)),
      ...(other && other !== row && { against, differences: byMeasure(row, less) }),
      ...(label.stage !== 'corrections' && details(row, plan)),
    };
  });
  const tested = new Set(plan.folds.flatMap(({ test }) => test));
  const scored = plan.topics.filter(({ id }) => tested.has(id));
  const gold = scored.flatMap(goldAnswers);
  const ofStage = (wanted: RowLabel['stage']): ResultRow[] =>
    [...Map.groupBy(rows, ({ on }) => on).values()].flat().filter(({ stage }) => stage === wanted);
  return {
    data: {
      topics: scored.length,
      citances: gold.filter(({ length }) => length > 0).length,
      answers: gold.flat().length,
    },
    spans: ofStage('spans'),
    facets: ofStage('facets'),
    ...(ofStage('questions').length > 0 && { questions: ofStage('questions') }),
    summaries: ofStage('summaries'),
    ...(plan.corrections && { corrections: { starter: plan.corrections.origin, rows: ofStage('corrections') } }),
  };
}

/** The outcomes of the first seed, which stand for the experiment wherever single answers are shown. */
export function firstByTopic(ofRow: readonly Outcome[]): Map<string, Outcome> {
  return new Map(ofRow.toReversed().map((outcome) => [outcome.topic, outcome]));
}

export function scoredCitances({ topics }: Plan, outcomes: readonly Outcome[]): ScoredCitance[] {
  const rows = byRow(outcomes.filter(({ row, answers }) => row.stage === 'spans' && answers)).map(firstByTopic);
  return topics.flatMap((topic) => {
    const systems = rows.flatMap((row) => row.get(topic.id) ?? []);
    return goldAnswers(topic).flatMap((gold, index) => {
      if (gold.length === 0 || systems.length === 0) return [];
      const wanted = gold.flatMap(({ sentences }) => sentences);
      const finders = systems.filter(({ answers }) => compare(wanted, answers![index]!.sentences).tp > 0);
      const { id, text } = topic.citances[index]!;
      return { topic: topic.id, citance: id, text, foundBy: finders.map(({ row }) => row.name) };
    });
  });
}
