import { rankedSentences } from '../../methods/context/selection.ts';
import { CANDIDATES } from '../../model/candidate.ts';
import type { Env } from '../../methods/method.ts';
import { confirmedOf, proposer, type ProposalStage, type Weights } from '../../methods/pipeline.ts';
import { methodOf } from '../../methods/registry.ts';
import type { Marks, Skill } from '../../model/learning.ts';
import type { Recipe } from '../../model/recipe.ts';
import type { LabelledTopic } from '../../model/topic.ts';
import { sum } from '../counts.ts';

export interface Model {
  recipe: Recipe;
  weights: Weights;
  env: Env;
}

/** For each answer: the reciprocal of its best sentence's rank, and whether the facet for its own sentences was right. */
export type Sheet = Record<Skill, number[]>;

function isReady({ recipe, weights }: Model, stage: ProposalStage): boolean {
  const { id, training } = methodOf(stage, recipe[stage].method);
  return !training || id in weights;
}

/** Goes through the topics as their annotator did, with the earlier answers at hand. An untrained stage gets no marks. */
export function sheetOf(model: Model, topics: readonly LabelledTopic[]): Sheet {
  const sheet: Sheet = { spans: [], facets: [] };
  const [ranks, classifies] = [isReady(model, 'context'), isReady(model, 'facets')];
  for (const topic of topics) {
    const prepared = proposer(model.recipe, model.weights, topic, model.env);
    const answers = confirmedOf(prepared.topic, topic.labels);
    for (const { citance, sentences, facets } of answers) {
      const confirmed = answers.filter((other) => other.citance.index < citance.index);
      if (ranks) {
        const ranking = rankedSentences(topic.paper, prepared.rank(citance, confirmed));
        sheet.spans.push(1 / (ranking.findIndex((sentence) => sentences.includes(sentence)) + 1 || Infinity));
      }
      if (classifies && facets.length > 0) {
        const { facet } = prepared.facets({ citance, sentences, confirmed });
        sheet.facets.push(+facets.some((given) => given === facet));
      }
    }
  }
  return sheet;
}

export const meanOf = (values: readonly number[]): number | null =>
  values.length > 0 ? sum(values) / values.length : null;

export function marksOf({ spans, facets }: Sheet): Marks {
  return {
    mrr: meanOf(spans),
    topFive: meanOf(spans.map((mark) => +(mark >= 1 / CANDIDATES))),
    facets: meanOf(facets),
  };
}
