import type { Env } from '../methods/method.ts';
import { resolve } from '../methods/recipe.ts';
import { citanceRows, type AnswerRow } from '../model/answer-sheet.ts';
import type { LabelledTopic } from '../model/topic.ts';
import { casesOf, goldAnswers, hasGold, type Prediction } from './cases.ts';
import { correctionOutcomes } from './corrections.ts';
import { foldModels, type FoldModels } from './fold-models.ts';
import { pairRows } from './per-citance.ts';
import type { Outcome, OutsideRun, Plan, Trial } from './plan.ts';
import { questionOutcomes, runQuestionOutcomes } from './question-outcomes.ts';
import { sentenceCounts } from './span-measures.ts';
import { linkedSummaries, plainSummaries, summaryOutcomes } from './summary-outcomes.ts';
import { addCounts } from './tally.ts';
import {
  annotatorOutcomes,
  facetOutcomes,
  goldSpanOutcomes,
  rankedSpans,
  replayName,
  systemOutcome,
} from './task1-outcomes.ts';
import { MAJORITY, type Variant } from './variants.ts';

const replayModes = ({ replay }: Plan): boolean[] => (replay ? [false, true] : [false]);

/** Spans are compared with those of the first contextualizer. */
const baselineOf = ({ variants }: Plan): string => variants.context[0]!.name;

function methodOutcomes(plan: Plan, fold: FoldModels, variant: Variant): Outcome[] {
  const { name, choice } = variant;
  const weights = fold.contextualizer(choice);
  const readable = resolve('context', choice).method.training?.weights?.(weights[choice.method]);
  const curve = fold.learningCurve(choice);

  const scored = (topic: LabelledTopic, replay: boolean): Outcome[] => {
    const against = replay ? name : baselineOf(plan);
    const row = { stage: 'spans' as const, name: replayName(name, replay), against, recipe: { context: choice } };
    const proposed = rankedSpans(fold, topic, choice, weights, replay);
    const spans = { ...systemOutcome(row, topic, proposed), weights: replay ? undefined : readable };
    for (const point of curve) {
      const cases = casesOf(goldAnswers(topic), rankedSpans(fold, topic, choice, point.weights, replay));
      addCounts(spans.tally, `curve:${point.topics}`, sentenceCounts(cases));
    }
    return [spans, ...facetOutcomes(fold, topic, row, proposed, { replay })];
  };
  return [
    ...replayModes(plan).flatMap((replay) => fold.test.filter(hasGold).flatMap((topic) => scored(topic, replay))),
    ...linkedSummaries(plan, fold, variant, weights),
  ];
}

function rowsFor(sheets: OutsideRun['sheets'], topic: LabelledTopic): (AnswerRow | undefined)[] {
  return pairRows(
    citanceRows(topic),
    sheets.flatMap((sheet) => (sheet.topic === topic.id ? sheet.rows : [])),
  );
}

/** A run's answer for each citance. A sid that the paper lacks stays a wrong answer, far from every sentence. */
function answersIn({ sheets }: OutsideRun, topic: LabelledTopic): Prediction[] {
  const indexes = new Map(topic.paper.sentences.map(({ sid }, index) => [sid, index]));
  const indexOf = (sid: number): number => indexes.get(sid) ?? 2 * indexes.size + 100 + sid;
  const ranks = sheets.some(({ rows }) => rows[0]?.ranking);
  return rowsFor(sheets, topic).map((row) => ({
    sentences: row?.sids.map(indexOf) ?? [],
    facets: row?.facets ?? [],
    ranking: ranks ? (row?.ranking?.map(({ sid }) => indexOf(sid)) ?? []) : undefined,
  }));
}

function runOutcomes(plan: Plan, fold: FoldModels, run: OutsideRun): Outcome[] {
  const { name, sheets, summaries } = run;
  const task1 = (topic: LabelledTopic): Outcome[] => {
    const answers = answersIn(run, topic);
    const row = { stage: 'spans' as const, name, against: baselineOf(plan) };
    return [
      systemOutcome(row, topic, answers),
      systemOutcome({ stage: 'facets', name, on: name, against: MAJORITY }, topic, answers),
      ...facetOutcomes(fold, topic, row, answers, { only: MAJORITY }),
    ];
  };
  const task2 = (topic: LabelledTopic): Outcome[] =>
    summaryOutcomes(plan, topic, { name }, () => summaries.find((summary) => summary.topic === topic.id)?.text ?? '');
  return [
    ...(sheets.length > 0 ? fold.test.filter(hasGold).flatMap(task1) : []),
    ...runQuestionOutcomes(fold, run, (topic) => rowsFor(sheets, topic)),
    ...(summaries.length > 0 ? fold.test.flatMap(task2) : []),
  ];
}

function outcomesOf(plan: Plan, fold: FoldModels, { source, fold: index }: Trial): Outcome[] {
  switch (source.kind) {
    case 'annotators':
      return fold.test.flatMap(annotatorOutcomes);
    case 'method':
      return methodOutcomes(plan, fold, source.variant);
    case 'run':
      return runOutcomes(plan, fold, plan.runs[source.index]!);
    case 'corrections':
      return correctionOutcomes(plan, index, fold.env);
    case 'none': {
      const answered = fold.test.filter(hasGold);
      const facets = replayModes(plan).map((replay) => answered.map((topic) => goldSpanOutcomes(fold, topic, replay)));
      return [...facets.flat(2), ...questionOutcomes(fold), ...plainSummaries(plan, fold)];
    }
  }
}

/** Runs trials in turn. What methods derive from a topic stays with it, so features are computed once for all folds. */
export function runTrials(plan: Plan, trials: readonly Trial[], env: Env, onDone: () => void): Outcome[] {
  return [...Map.groupBy(trials, ({ fold }) => fold)].flatMap(([index, ofFold]) => {
    const fold = foldModels(plan, index, env);
    return ofFold.flatMap((trial) => {
      const outcomes = outcomesOf(plan, fold, trial);
      onDone();
      return outcomes;
    });
  });
}
