import { z } from 'zod';
import { adapted } from '../../../learning/adaptation.ts';
import { addColumns, deviations, fitSoftmaxRanker, softmax, type Column } from '../../../learning/softmax-ranker.ts';
import type { SparseVector } from '../../../learning/sparse.ts';
import type { AnalysedTopic } from '../../../text/analysis.ts';
import { sentencePriors } from '../../features/sentence-priors.ts';
import { mixedSpace } from '../../features/tf-idf.ts';
import type { Confirmed, ContextInput, Contextualizer, Env, TrainingTopic } from '../../method.ts';
import { likelySentences } from '../selection.ts';
import { historyFeatures } from './history-features.ts';
import { matchFeatures } from './match-features.ts';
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
const modelSchema = z.record(z.string(), z.object({ weight: z.number(), scale: z.number().positive() }));
type Model = z.infer<typeof modelSchema>;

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

function train(topics: TrainingTopic[], params: Params, env: Env, from: Model | null): Model {
  const groups = topics.map((topic) => replay(topic, params, env));
  const names = groups[0]?.names ?? [];
  const scales = deviations(groups, names.length).map((own, feature) => from?.[names[feature]!]?.scale ?? own);
  const start = Float64Array.from(names, (name) => from?.[name]?.weight ?? 0);
  const fitted = fitSoftmaxRanker(groups, { scales, start, penalty: params.penalty });
  const answers = topics.flatMap((topic) => topic.answers).reduce((sum, { weight }) => sum + weight, 0);
  const weights = from ? adapted(start, fitted, answers) : fitted;
  return Object.fromEntries(names.map((name, at) => [name, { weight: weights[at]!, scale: scales[at]! }]));
}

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
    weights: (model) => Object.entries(model).map(([feature, { weight }]) => ({ feature, weight })),
  },
  prepare(topic, params, model, env) {
    const weightOf = (name: string): number => (model[name] ? model[name].weight / model[name].scale : 0);
    return (input) => {
      const columns = { ...sentencePriors(topic, env.idf()), ...citanceColumns(topic, params, env, input) };
      const scores = new Float64Array(topic.sentences.length);
      addColumns(scores, Object.values(columns), Object.keys(columns).map(weightOf));
      const probabilities = scores.slice();
      softmax(probabilities);
      return {
        scores,
        probabilities,
        chosen: likelySentences(topic.paper, probabilities, params.top, params.threshold),
        reasons: (sentence) => reasonsFor(sentence, columns, weightOf),
      };
    };
  },
};
