import { z } from 'zod';
import type { Column } from '../../../learning/listwise-loss.ts';
import { addColumns, softmax } from '../../../learning/softmax-ranker.ts';
import { CANDIDATES } from '../../../model/candidate.ts';
import type { FeatureWeight } from '../../../model/experiment.ts';
import { cached } from '../../../text/cached.ts';
import type { Columns } from '../../features/columns.ts';
import type { Contextualizer, Env, TrainingTopic } from '../../method.ts';
import { bestSentences, likelySentences } from '../selection.ts';
import { MEANINGS } from './meanings.ts';
import { rankerPriors } from './priors.ts';
import { reasonsFor } from './reasons.ts';
import { citanceColumns, fit, weightsSchema, type Weights } from './training.ts';
import { unfamiliarity } from './unfamiliarity.ts';

const paramsSchema = z.object({
  top: z.int().min(1).max(50).default(3).describe('The most sentences to propose'),
  threshold: z.number().min(0).max(1).default(0.08).describe('How likely a sentence after the first must be'),
  penalty: z.number().positive().default(15).describe('How strongly training holds the weights back'),
  history: z.boolean().default(true).describe('Use the answers already given for the paper'),
  wordVectors: z.boolean().default(true).describe('Match by meaning as well as by wording'),
});
type Params = z.infer<typeof paramsSchema>;

/** Earlier answers take over much of what the priors say, so a paper without any is ranked by weights of its own. */
const modelSchema = z.object({ alone: weightsSchema, withHistory: weightsSchema.nullable() });
type Model = z.infer<typeof modelSchema>;

function train(topics: TrainingTopic[], params: Params, env: Env, from: Model | null): Model {
  return {
    alone: fit(topics, { ...params, history: false }, env, from?.alone ?? null),
    withHistory: params.history ? fit(topics, params, env, from && (from.withHistory ?? from.alone)) : null,
  };
}

/** What each feature is multiplied by, in a paper that is so unfamiliar. */
const factorsOf =
  (weights: Weights, shift: number) =>
  (name: string): number => {
    const { weight = 0, unfamiliar = 0, scale = 1 } = weights[name] ?? {};
    return (weight + shift * unfamiliar) / scale;
  };

function addWeighted(scores: Float64Array, columns: Record<string, Column>, factorOf: (name: string) => number): void {
  addColumns(scores, Object.values(columns), Object.keys(columns).map(factorOf));
}

/** The part of the scores that is the same for every citance. */
const priorScores = cached((priors: Columns, weights: Weights, shift: number): Float64Array => {
  const scores = new Float64Array(priors.position!.length);
  addWeighted(scores, priors, factorsOf(weights, shift));
  return scores;
});

/** A smaller change for unfamiliar papers is not worth a line of its own. */
const NOTABLE_SHIFT = 0.05;

function readableWeights({ alone, withHistory }: Model): FeatureWeight[] {
  return Object.entries({ ...withHistory, ...alone }).flatMap(([feature, { weight, unfamiliar = 0 }]) => {
    const meaning = MEANINGS[feature];
    const added = {
      feature: `${feature}, unfamiliar`,
      weight: unfamiliar,
      meaning: meaning && `${meaning} (added in an unfamiliar field)`,
    };
    return [{ feature, weight, meaning }, ...(Math.abs(unfamiliar) >= NOTABLE_SHIFT ? [added] : [])];
  });
}

export const listwise: Contextualizer<Params, Model> = {
  id: 'listwise',
  label: 'Listwise ranker',
  description: 'Weighs wording, meaning, place in the paper and the answers so far, and learns from corrections.',
  source: 'Citespan, after the supervised model of Cohan and Goharian (2017), section 3.1.3; loss of Cao et al. (2007)',
  params: paramsSchema,
  needs: ({ wordVectors }) => (wordVectors ? ['idf', 'vectors'] : ['idf']),
  training: { model: modelSchema, starter: true, train, weights: readableWeights },
  prepare(topic, params, model, env) {
    const priors = rankerPriors(topic, env.idf());
    const shift = unfamiliarity(topic, env.idf());
    return (input) => {
      const weights = (params.history && input.confirmed.length > 0 && model.withHistory) || model.alone;
      const factorOf = factorsOf(weights, shift);
      const own = citanceColumns(topic, params, env, input);
      const scores = priorScores(priors, weights, shift).slice();
      addWeighted(scores, own, factorOf);
      const probabilities = scores.slice();
      softmax(probabilities);
      return {
        scores,
        probabilities,
        chosen: likelySentences(topic.paper, probabilities, params.top, params.threshold),
        chance: bestSentences(topic.paper, scores, CANDIDATES).reduce((sum, best) => sum + probabilities[best]!, 0),
        reasons: (sentence) => reasonsFor(sentence, { ...priors, ...own }, factorOf),
      };
    };
  },
};
