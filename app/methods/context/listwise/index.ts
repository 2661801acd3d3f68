import { z } from 'zod';
import { adapted } from '../../../learning/adaptation.ts';
import { addColumns, deviations, fitSoftmaxRanker, softmax } from '../../../learning/softmax-ranker.ts';
import type { Column } from '../../../learning/listwise-loss.ts';
import type { SparseVector } from '../../../learning/sparse.ts';
import type { AnalysedTopic } from '../../../text/analysis.ts';
import { cached } from '../../../text/cached.ts';
import type { Columns } from '../../features/columns.ts';
import { sentencePriors } from '../../features/sentence-priors.ts';
import { mixedSpace } from '../../features/tf-idf.ts';
import type { Confirmed, ContextInput, Contextualizer, Env, TrainingTopic } from '../../method.ts';
import { likelySentences } from '../selection.ts';
import { historyFeatures } from './history-features.ts';
import { matchFeatures } from './match-features.ts';
import { MEANINGS } from './meanings.ts';
import { reasonsFor } from './reasons.ts';

const paramsSchema = z.object({
  top: z.int().min(1).max(50).default(3).describe('The most sentences to propose'),
  threshold: z.number().min(0).max(1).default(0.08).describe('How likely a sentence after the first must be'),
  penalty: z.number().positive().default(15).describe('How strongly training holds the weights back'),
  history: z.boolean().default(true).describe('Use the answers already given for the paper'),
  wordVectors: z.boolean().default(true).describe('Match by meaning as well as by wording'),
});
type Params = z.infer<typeof paramsSchema>;

/** A weight applies to its feature divided by the scale. A feature that is not named here counts for nothing. */
const weightsSchema = z.record(z.string(), z.object({ weight: z.number(), scale: z.number().positive() }));
type Weights = z.infer<typeof weightsSchema>;

/** Earlier answers take over much of what the priors say, so a paper without any is ranked by weights of its own. */
const modelSchema = z.object({ alone: weightsSchema, withHistory: weightsSchema.nullable() });
type Model = z.infer<typeof modelSchema>;

/**
 * These flags are there so that corrections can teach a lab's conventions. Across a corpus they mostly fit the quirks
 * of single papers, so training from zero holds them back by this factor.
 */
const FOR_CONVENTIONS = { flags: ['relatedWork', 'methods', 'experiments', 'results', 'discussion'], damping: 10 };

/** The features that depend on the citance. */
function citanceColumns(topic: AnalysedTopic, params: Params, env: Env, input: ContextInput): Record<string, Column> {
  return {
    ...matchFeatures(topic, env.idf(), params.wordVectors ? env.vectors() : null)(input.citance),
    ...(params.history && historyFeatures(mixedSpace(topic, env.idf()), input)),
  };
}

/** Each answer spreads its weight evenly over its sentences. */
function targetOf(answers: readonly Confirmed[]): SparseVector {
  const shares = new Map<number, number>();
  for (const { sentences, weight } of answers) {
    for (const sentence of sentences) shares.set(sentence, (shares.get(sentence) ?? 0) + weight / sentences.length);
  }
  const ids = Int32Array.from(shares.keys()).sort();
  return { ids, values: Float64Array.from(ids, (sentence) => shares.get(sentence)!) };
}

/** Goes through a topic as an annotator would: each citance sees only the answers to those before it. */
function replay({ topic, answers }: TrainingTopic, params: Params, env: Env) {
  const priors = sentencePriors(topic, env.idf());
  const lists = [...Map.groupBy(answers, ({ citance }) => citance)].map(([citance, own]) => {
    const confirmed = answers.filter((answer) => answer.citance.index < citance.index);
    const named = citanceColumns(topic, params, env, { citance, confirmed });
    return { named, columns: Object.values(named), target: targetOf(own) };
  });
  const names = Object.keys({ ...priors, ...lists[0]?.named });
  return { names, items: topic.sentences.length, shared: Object.values(priors), lists };
}

function fit(topics: TrainingTopic[], params: Params, env: Env, from: Weights | null): Weights {
  const groups = topics.map((topic) => replay(topic, params, env));
  const names = groups[0]?.names ?? [];
  const scales = deviations(groups, names.length).map((own, feature) => from?.[names[feature]!]?.scale ?? own);
  const start = Float64Array.from(names, (name) => from?.[name]?.weight ?? 0);
  const damping = names.map((name) => (!from && FOR_CONVENTIONS.flags.includes(name) ? FOR_CONVENTIONS.damping : 1));
  const damped = scales.map((scale, at) => scale * damping[at]!);
  const fitted = fitSoftmaxRanker(groups, { scales: damped, start, penalty: params.penalty });
  const answers = topics.flatMap((topic) => topic.answers).reduce((sum, { weight }) => sum + weight, 0);
  const weights = from ? adapted(start, fitted, answers) : fitted.map((weight, at) => weight / damping[at]!);
  return Object.fromEntries(names.map((name, at) => [name, { weight: weights[at]!, scale: scales[at]! }]));
}

function train(topics: TrainingTopic[], params: Params, env: Env, from: Model | null): Model {
  return {
    alone: fit(topics, { ...params, history: false }, env, from?.alone ?? null),
    withHistory: params.history ? fit(topics, params, env, from && (from.withHistory ?? from.alone)) : null,
  };
}

const weightOf = (weights: Weights, name: string): number =>
  weights[name] ? weights[name].weight / weights[name].scale : 0;

function addWeighted(scores: Float64Array, columns: Record<string, Column>, weights: Weights): void {
  const factors = Float64Array.from(Object.keys(columns), (name) => weightOf(weights, name));
  addColumns(scores, Object.values(columns), factors);
}

/** The part of the scores that is the same for every citance. */
const priorScores = cached((priors: Columns, weights: Weights): Float64Array => {
  const scores = new Float64Array(priors.position!.length);
  addWeighted(scores, priors, weights);
  return scores;
});

export const listwise: Contextualizer<Params, Model> = {
  id: 'listwise',
  label: 'Listwise ranker',
  description: 'Weighs wording, meaning, place in the paper and the answers so far, and learns from corrections.',
  source: 'Citespan, after the supervised model of Cohan and Goharian (2017), section 3.1.3; loss of Cao et al. (2007)',
  params: paramsSchema,
  needs: ({ wordVectors }) => (wordVectors ? ['idf', 'vectors'] : ['idf']),
  training: {
    model: modelSchema,
    starter: true,
    train,
    weights: ({ alone, withHistory }) =>
      Object.entries({ ...withHistory, ...alone }).map(([feature, { weight }]) => ({
        feature,
        weight,
        meaning: MEANINGS[feature],
      })),
  },
  prepare(topic, params, model, env) {
    const priors = sentencePriors(topic, env.idf());
    return (input) => {
      const weights = (params.history && input.confirmed.length > 0 && model.withHistory) || model.alone;
      const own = citanceColumns(topic, params, env, input);
      const scores = priorScores(priors, weights).slice();
      addWeighted(scores, own, weights);
      const probabilities = scores.slice();
      softmax(probabilities);
      return {
        scores,
        probabilities,
        chosen: likelySentences(topic.paper, probabilities, params.top, params.threshold),
        reasons: (sentence) => reasonsFor(sentence, { ...priors, ...own }, (name) => weightOf(weights, name)),
      };
    };
  },
};
