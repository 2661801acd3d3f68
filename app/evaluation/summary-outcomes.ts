import { propose, type Weights } from '../methods/pipeline.ts';
import { completeRecipe, resolve } from '../methods/recipe.ts';
import { proposedLinks, summarize } from '../methods/summaries/summarize.ts';
import type { RowLabel } from '../model/experiment.ts';
import type { Recipe } from '../model/recipe.ts';
import { Refusal } from '../model/refusal.ts';
import { ROUGE_MEASURES } from '../model/scores.ts';
import { type SummaryTarget } from '../model/summary.ts';
import type { LabelledTopic } from '../model/topic.ts';
import type { Link } from '../summaries/evidence.ts';
import { linesText, referencesOf } from '../summaries/lines.ts';
import type { FoldModels } from './fold-models.ts';
import type { Outcome, Plan } from './plan.ts';
import { rouge } from './rouge.ts';
import { addToMeans, type Tally } from './tally.ts';
import { LEAD, type Variant } from './variants.ts';

/** Scores a summary of a topic for each target that the topic has references of. */
export function summaryOutcomes(
  { targets }: Plan,
  topic: LabelledTopic,
  row: Pick<RowLabel, 'name' | 'recipe'>,
  write: (target: SummaryTarget) => string,
): Outcome[] {
  return targets.flatMap((target) => {
    const references = referencesOf(topic, target);
    if (references.length === 0) return [];
    const summary = write(target);
    const tally: Tally = new Map();
    const scores = rouge(summary, references, ROUGE_MEASURES);
    for (const measure of ROUGE_MEASURES) addToMeans(tally, measure, scores[measure]);
    return { row: { ...row, stage: 'summaries', on: target, against: LEAD }, topic: topic.id, tally, summary };
  });
}

function summarized(
  plan: Plan,
  fold: FoldModels,
  row: { name: string; recipe: Pick<Recipe, 'summary'> & Partial<Recipe> },
  linksOf: (topic: LabelledTopic) => Link[],
): Outcome[] {
  const { summary } = row.recipe;
  const weights = fold.summarizer(row.recipe);
  if (resolve('summary', summary).method.training && !weights[summary.method]) {
    const cure = 'Give it at least two topics with summaries, or choose a summarizer that needs no training.';
    throw new Refusal('bad-input', `A fold has no summaries to train ${summary.method} on. ${cure}`);
  }
  return fold.test.flatMap((topic) =>
    summaryOutcomes(plan, topic, row, (target) =>
      linesText(summarize(summary, weights, topic, { links: linksOf(topic), words: plan.words, target }, fold.env)),
    ),
  );
}

const readsLinks = ({ choice }: Variant): boolean => resolve('summary', choice).method.readsLinks;

/** The summarizers that need no proposals. */
export function plainSummaries(plan: Plan, fold: FoldModels): Outcome[] {
  return plan.variants.summary
    .filter((variant) => !readsLinks(variant))
    .flatMap(({ name, choice }) => summarized(plan, fold, { name, recipe: { summary: choice } }, () => []));
}

/** The other summarizers, on what a contextualizer and the first facet classifier propose. */
export function linkedSummaries(plan: Plan, fold: FoldModels, context: Variant, weights: Weights): Outcome[] {
  const summarizers = plan.variants.summary.filter(readsLinks);
  if (summarizers.length === 0) return [];
  const [classifier] = fold.classifiers();
  if (!classifier) {
    const cure = 'Give it at least two topics whose answers have facets.';
    throw new Refusal('bad-input', `A fold has no facets to train on, which ${summarizers[0]!.name} needs. ${cure}`);
  }
  const stages = { context: context.choice, facets: classifier.choice };
  const both = { ...weights, ...classifier.weights };
  const links = new Map(
    fold.test.map((topic) => [topic, proposedLinks(topic, propose(completeRecipe(stages), both, topic, fold.env))]),
  );
  return summarizers.flatMap(({ name, choice }) => {
    const row = { name: `${name} on ${context.name}`, recipe: { ...stages, summary: choice } };
    return summarized(plan, fold, row, (topic) => links.get(topic)!);
  });
}
