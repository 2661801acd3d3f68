import { seededRandom, shuffled } from '../learning/random.ts';
import type { Env } from '../methods/method.ts';
import { trainStage, type Weights } from '../methods/pipeline.ts';
import { completeRecipe, resolve } from '../methods/recipe.ts';
import { trainSummarizer } from '../methods/summaries/train.ts';
import type { Choice, Recipe } from '../model/recipe.ts';
import type { LabelledTopic } from '../model/topic.ts';
import { goldAnswers, hasGold } from './cases.ts';
import type { Plan } from './plan.ts';
import type { Variant } from './variants.ts';

/** Numbers of training topics on the learning curve. */
const CURVE_SIZES = [1, 2, 5, 10, 20, 50, 100, 200, 500];

/** One fold's test topics, and the only way to a model for them: training on the fold's other topics, from zero. */
export interface FoldModels {
  env: Env;
  training: LabelledTopic[];
  test: LabelledTopic[];
  /** None where the training topics have no facets to learn from. */
  classifiers(): (Variant & { weights: Weights })[];
  contextualizer(choice: Choice): Weights;
  /** The contextualizer after training on ever more of the topics. */
  learningCurve(choice: Choice): { topics: number; weights: Weights }[];
  summarizer(recipe: Partial<Recipe>): Weights;
}

export function foldModels(plan: Plan, index: number, surroundings: Env): FoldModels {
  const fold = plan.folds[index]!;
  const env = { ...surroundings, seed: fold.seed };
  const byId = new Map(plan.topics.map((topic) => [topic.id, topic]));
  const topicsOf = (ids: readonly string[]): LabelledTopic[] => ids.map((id) => byId.get(id)!);
  const training = topicsOf(fold.training);
  const given = ({ method }: Choice): Weights | null => (method in plan.weights ? plan.weights : null);
  const hasFacets = training.flatMap(goldAnswers).some((answers) => answers.some(({ facets }) => facets.length > 0));
  let classifiers: ReturnType<FoldModels['classifiers']> | undefined;

  return {
    env,
    training,
    test: topicsOf(fold.test),
    classifiers: () =>
      (classifiers ??= plan.variants.facets.flatMap(({ name, choice }) => {
        const weights = given(choice) ?? (hasFacets ? trainStage('facets', choice, training, env) : null);
        return weights ? { name, choice, weights } : [];
      })),
    contextualizer: (choice) => given(choice) ?? trainStage('context', choice, training, env),
    learningCurve(choice) {
      if (!plan.curve || given(choice) || !resolve('context', choice).method.training) return [];
      const answered = new Set(plan.topics.filter(hasGold).map(({ id }) => id));
      const usable = (ids: readonly string[]): string[] => ids.filter((id) => answered.has(id));
      const order = topicsOf(shuffled(usable(fold.training), seededRandom(fold.seed + index)));
      const fewest = Math.min(...plan.folds.map((other) => usable(other.training).length));
      return CURVE_SIZES.filter((size) => size < fewest).map((topics) => ({
        topics,
        weights: trainStage('context', choice, order.slice(0, topics), env),
      }));
    },
    summarizer(partial) {
      const recipe = completeRecipe(partial);
      return given(recipe.summary) ?? trainSummarizer(recipe, training, env);
    },
  };
}
