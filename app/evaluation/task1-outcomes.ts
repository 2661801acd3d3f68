/** Scores spans and facets on one test topic. Methods get its text and, in a replay, the earlier answers: no more. */
import { rankedSentences } from '../methods/context/selection.ts';
import type { Confirmed } from '../methods/method.ts';
import { confirmedOf, proposer, type Weights } from '../methods/pipeline.ts';
import { completeRecipe } from '../methods/recipe.ts';
import { ANNOTATORS, GOLD_SPANS, REPLAYED, type RowLabel } from '../model/experiment.ts';
import type { Choice } from '../model/recipe.ts';
import type { LabelledTopic } from '../model/topic.ts';
import { analyseTopic } from '../text/analysis.ts';
import { annotatorCases, casesOf, goldAnswers, type Case, type Picked, type Prediction } from './cases.ts';
import { addFacetMeasures } from './facet-measures.ts';
import type { FoldModels } from './fold-models.ts';
import { officialCounts, officialFileOf, type OfficialFile } from './official.ts';
import type { Outcome } from './plan.ts';
import { addSpanMeasures } from './span-measures.ts';
import { addCounts, type Tally } from './tally.ts';
import { MAJORITY } from './variants.ts';

export const replayName = (name: string, replay: boolean): string => (replay ? name + REPLAYED : name);

/** For a citance's place, the answers that a method may see: in a replay those of the citances before it. */
function history(topic: LabelledTopic, replay: boolean): (citance: number) => Confirmed[] {
  const confirmed = replay ? confirmedOf(analyseTopic(topic), topic.labels) : [];
  return (index) => confirmed.filter(({ citance }) => citance.index < index);
}

/** One for each citance, without facets. */
export function rankedSpans(
  { env }: Pick<FoldModels, 'env'>,
  topic: LabelledTopic,
  context: Choice,
  weights: Weights,
  replay: boolean,
): Prediction[] {
  const ranker = proposer(completeRecipe({ context }), weights, topic, env);
  const earlier = history(topic, replay);
  return ranker.topic.citances.map((citance) => {
    const { chosen, scores, listed, chance } = ranker.rank(citance, earlier(citance.index));
    return { sentences: chosen, facets: [], ranking: rankedSentences(topic.paper, { chosen, scores, listed }), chance };
  });
}

interface Classifier {
  choice: Choice;
  weights: Weights;
}

/** Gives the facet for the citance at a place, were it to cite these sentences. */
function classifying(
  { env }: Pick<FoldModels, 'env'>,
  topic: LabelledTopic,
  { choice, weights }: Classifier,
  { replay, proposed }: { replay: boolean; proposed: boolean },
): (index: number, sentences: readonly number[]) => Picked {
  const classifier = proposer(completeRecipe({ facets: choice }), weights, topic, env);
  const earlier = history(topic, replay);
  return (index, sentences) => {
    const citance = classifier.topic.citances[index]!;
    const input = { citance, sentences, confirmed: earlier(index), proposed };
    const facet = sentences.length > 0 ? classifier.facets(input).facet : null;
    return { sentences, facets: facet === null ? [] : [facet] };
  };
}

/** What the official scorer would count, given each annotator's answers and the system's to the answered citances. */
function addOfficial(tally: Tally, part: 'spans' | 'facets', topic: LabelledTopic, answers: readonly Picked[]): void {
  const fileOf = (picks: readonly (Picked | undefined)[]): OfficialFile =>
    officialFileOf(
      topic.id,
      topic.citances.map(({ citing }, index) => ({
        citing,
        sids: picks[index]?.sentences ?? [],
        facets: picks[index]?.facets ?? [],
      })),
    );
  const answered = new Set(topic.labels.map(({ citance }) => citance));
  const system = fileOf(topic.citances.map(({ id }, index) => (answered.has(id) ? answers[index] : undefined)));
  const gold = goldAnswers(topic);
  for (const name of new Set(gold.flat().map(({ annotator }) => annotator))) {
    const own = gold.map((given) => given.find(({ annotator }) => annotator === name));
    addCounts(tally, `official.${part}`, officialCounts(fileOf(own), system)[part]);
  }
}

function outcomeOf(row: RowLabel, topic: LabelledTopic, cases: readonly Case[]): Outcome {
  const tally: Tally = new Map();
  if (row.stage === 'spans') addSpanMeasures(tally, topic.paper, cases);
  else addFacetMeasures(tally, cases);
  return { row, topic: topic.id, tally };
}

/** Scores a system that has an answer for each citance, both per citance and as the official scorer does. */
export function systemOutcome(
  row: RowLabel & { stage: 'spans' | 'facets' },
  topic: LabelledTopic,
  answers: readonly Prediction[],
): Outcome {
  const outcome = outcomeOf(row, topic, casesOf(goldAnswers(topic), answers));
  addOfficial(outcome.tally, row.stage, topic, answers);
  return { ...outcome, answers: answers.map(({ sentences, facets }) => ({ sentences, facets })) };
}

/** Each classifier on a system's spans. */
export function facetOutcomes(
  fold: FoldModels,
  topic: LabelledTopic,
  spans: RowLabel,
  proposed: readonly Picked[],
  { replay = false, only }: { replay?: boolean; only?: string },
): Outcome[] {
  const classifiers = fold.classifiers().filter(({ name }) => name === (only ?? name));
  return classifiers.map((classifier) => {
    const classify = classifying(fold, topic, classifier, { replay, proposed: true });
    const recipe = spans.recipe && { ...spans.recipe, facets: classifier.choice };
    const row = { stage: 'facets' as const, name: classifier.name, on: spans.name, against: MAJORITY, recipe };
    const answers = proposed.map(({ sentences }, index) => classify(index, sentences));
    return systemOutcome(row, topic, answers);
  });
}

/** A classifier's facet for each annotator's own spans. */
export function goldSpanCases(
  fold: Pick<FoldModels, 'env'>,
  topic: LabelledTopic,
  classifier: Classifier,
  replay: boolean,
): Case[] {
  const classify = classifying(fold, topic, classifier, { replay, proposed: false });
  return goldAnswers(topic).flatMap((answers, index) =>
    answers.map((answer) => ({ gold: [answer], given: classify(index, answer.sentences) })),
  );
}

/** Each classifier on each annotator's own spans (Cohan and Goharian, Table 10). */
export function goldSpanOutcomes(fold: FoldModels, topic: LabelledTopic, replay: boolean): Outcome[] {
  return fold.classifiers().map((classifier) => {
    const cases = goldSpanCases(fold, topic, classifier, replay);
    const { name, choice: facets } = classifier;
    const on = replayName(GOLD_SPANS, replay);
    return outcomeOf({ stage: 'facets', name, on, against: MAJORITY, recipe: { facets } }, topic, cases);
  });
}

/** Each annotator against the others, where a citance has several answers. */
export function annotatorOutcomes(topic: LabelledTopic): Outcome[] {
  const cases = annotatorCases(goldAnswers(topic));
  if (cases.length === 0) return [];
  return [
    outcomeOf({ stage: 'spans', name: ANNOTATORS }, topic, cases),
    outcomeOf({ stage: 'facets', name: ANNOTATORS, on: 'their own spans' }, topic, cases),
  ];
}
