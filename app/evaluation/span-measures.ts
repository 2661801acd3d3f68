import { CANDIDATES } from '../model/candidate.ts';
import { textOf, type Paper, type Span } from '../model/paper.ts';
import { type Counts, type Prf, RANK_CUT_OFFS } from '../model/scores.ts';
import { mergeSpans, sentenceSpans } from '../model/spans.ts';
import { addCalibration } from './calibration.ts';
import type { Case, GoldAnswer, Prediction } from './cases.ts';
import { compare, pooled, prf, sum } from './counts.ts';
import { rouge } from './rouge.ts';
import { addCounts, addToMean, addToMeans, type Tally } from './tally.ts';

const HIT_RANKS = [1, 3, 5, 10, 20];
/** The cut-off curve goes from the best sentence alone to this many. */
export const LAST_CUT_OFF = 10;
/** In sentences (Klampfl, Rexha and Kern, section 4.2). */
const NEAR = 10;
const SPAN_ROUGE = ['rouge1', 'rouge2', 'rouge3'] as const;

const lengthOf = (spans: readonly Span[]): number => sum(spans.map(({ start, end }) => end - start));

/** Character overlap, weighted by annotators (Cohan and Goharian, equations 9 and 10). */
function characterOverlap(gold: readonly (readonly Span[])[], system: readonly Span[]): Prf {
  const given = lengthOf(mergeSpans(system));
  const counts = gold.map((spans) => {
    const wanted = lengthOf(mergeSpans(spans));
    const tp = wanted + given - lengthOf(mergeSpans([...spans, ...system]));
    return { tp, fp: given - tp, fn: wanted - tp };
  });
  return prf(pooled(counts));
}

export function sentenceCounts(cases: readonly Case[]): Counts {
  return pooled(cases.flatMap(({ gold, given }) => gold.map(({ sentences }) => compare(sentences, given.sentences))));
}

function addRanking(tally: Tally, { sentences }: GoldAnswer, { ranking, chance }: Prediction): void {
  if (!ranking) return;
  const rank = ranking.findIndex((sentence) => sentences.includes(sentence)) + 1 || Infinity;
  for (const k of HIT_RANKS) addToMean(tally, `hit@${k}`, rank <= k);
  for (const k of RANK_CUT_OFFS)
    addToMean(tally, `recall@${k}`, compare(sentences, ranking.slice(0, k)).tp / sentences.length);
  addToMean(tally, 'mrr', 1 / rank);
  if (chance !== undefined) addCalibration(tally, chance, rank <= CANDIDATES);
}

/** Sentence overlap, hit@k and MRR. Each annotator's answer is an item. */
export function addRankingMeasures(tally: Tally, cases: readonly Case[]): void {
  addCounts(tally, 'spans', sentenceCounts(cases));
  for (const { gold, given } of cases) for (const answer of gold) addRanking(tally, answer, given);
}

function addText(tally: Tally, paper: Paper, gold: readonly GoldAnswer[], given: Prediction | GoldAnswer): void {
  const spans = 'spans' in given ? given.spans : sentenceSpans(paper, given.sentences);
  const wanted = gold.map((answer) => answer.spans);
  addToMeans(tally, 'characters', characterOverlap(wanted, spans));
  const quoted = (parts: readonly Span[]): string => parts.map((span) => textOf(paper, span)).join('\n');
  const scores = rouge(quoted(spans), wanted.map(quoted), SPAN_ROUGE);
  for (const measure of SPAN_ROUGE) addToMean(tally, `${measure}.f1`, scores[measure].f1);
}

/**
 * Adds one topic's span measures. Each annotator's answer is an item of the sentence measures. Character overlap and
 * ROUGE take a citance's answers together, and are means over citances.
 */
export function addSpanMeasures(tally: Tally, paper: Paper, cases: readonly Case[]): void {
  addRankingMeasures(tally, cases);
  if (cases.length > 0) addToMeans(tally, 'spans.macro', prf(sentenceCounts(cases)));
  for (const { gold, given } of cases) {
    addText(tally, paper, gold, given);
    for (const answer of gold) {
      const within = (most: number): boolean =>
        answer.sentences.some((wanted) => given.sentences.some((sentence) => Math.abs(sentence - wanted) <= most));
      addToMean(tally, 'overlapping', within(0));
      addToMean(tally, 'within10', within(NEAR));
      for (let top = 1; given.ranking && top <= LAST_CUT_OFF; top++)
        addCounts(tally, `top${top}`, compare(answer.sentences, given.ranking.slice(0, top)));
    }
  }
}
