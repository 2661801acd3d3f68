import type { Choice, Recipe } from '../../model/recipe.ts';
import type { LabelledTopic } from '../../model/topic.ts';
import { confirmedLinks, type Link } from '../../summaries/evidence.ts';
import { impliedReferences } from '../../summaries/lines.ts';
import { analyseTopic } from '../../text/analysis.ts';
import type { Env } from '../method.ts';
import { proposer, trainingTopics, trainStage, type Weights } from '../pipeline.ts';
import { resolve } from '../recipe.ts';
import { proposedLinks } from './summarize.ts';
import type { SummaryExample } from './summarizer.ts';

/** A contextualizer learns little more from the last third of its topics, and each fold costs a training. */
const FOLDS = 3;
/** Stands in where the other folds have no answers to train on. */
const UNTRAINED: Choice = { method: 'bm25', params: {} };

/**
 * Links for each topic that has summaries, from a contextualizer that was trained on the other folds alone. One that
 * had seen the answers would look surer than it will be on a new paper.
 */
function outOfFoldLinks(recipe: Recipe, topics: readonly LabelledTopic[], env: Env): Map<LabelledTopic, Link[]> {
  const { method, params } = resolve('context', recipe.context);
  const { training } = method;
  // These links see no earlier answers, so weights for those need not be fitted.
  const alone = { method: method.id, params: 'history' in params ? { ...params, history: false } : params };
  const links = new Map<LabelledTopic, Link[]>();
  for (let fold = 0; fold < FOLDS; fold++) {
    const held = topics.filter(({ summaries }, index) => index % FOLDS === fold && summaries.length > 0);
    if (held.length === 0) continue;
    const others = topics.filter((_, index) => index % FOLDS !== fold);
    const answers = trainingTopics(others).flatMap((topic) => topic.answers).length;
    const context = training && answers < (training.minAnswers ?? 1) ? UNTRAINED : alone;
    const weights = trainStage('context', context, others, env);
    for (const topic of held) {
      const ranker = proposer({ ...recipe, context }, weights, topic, env);
      const rankings = ranker.topic.citances.values().map((citance) => ({
        citance,
        ranking: ranker.rank(citance, []),
        facet: null,
      }));
      links.set(topic, proposedLinks(topic, rankings));
    }
  }
  return links;
}

/**
 * Trains the recipe's summarizer from zero, for every target at once, on these topics and nothing else.
 * Gives no weights if the method needs none or no topic has a summary.
 */
export function trainSummarizer(recipe: Recipe, topics: readonly LabelledTopic[], env: Env): Weights {
  const { method, params } = resolve('summary', recipe.summary);
  if (!method.training) return {};
  const examples = [...outOfFoldLinks(recipe, topics, env)].map(([topic, proposed]): SummaryExample => ({
    topic: analyseTopic(topic),
    proposed,
    confirmed: confirmedLinks(topic),
    references: impliedReferences(topic),
  }));
  return examples.length > 0 ? { [method.id]: method.training.train(examples, params, env, null) } : {};
}
