import { z } from 'zod';
import { adapted } from '../../learning/adaptation.ts';
import { seededRandom, type Random } from '../../learning/random.ts';
import { denseDot } from '../../learning/sparse.ts';
import type { BinaryExample } from '../../learning/svm.ts';
import { byText } from '../../model/identity.ts';
import type { FacetClassifier, FacetScores, TrainingTopic } from '../method.ts';
import { cached } from '../../text/cached.ts';
import { FACET_DIMENSIONS, facetCounts, facetFrequencies, facetIdf, facetRow } from './facet-features.ts';
import { withHistoryVotes } from './history-votes.ts';

/** Weights are stored as whole multiples of this, which keeps a model file small. */
const WEIGHT_STEP = 0.001;
/** The score of a facet that the model never met: that of a clear "no". */
const UNSEEN = -1;

const perFeature = z.array(z.int()).length(FACET_DIMENSIONS);
const modelSchema = z.object({
  examples: z.int().nonnegative(),
  frequencies: perFeature,
  facets: z.array(z.object({ facet: z.string(), weights: perFeature })),
});
type Model = z.infer<typeof modelSchema>;

const paramsWith = (cost: number) =>
  z.object({
    cost: z.number().positive().default(cost).describe('C: what a training error costs, against large weights'),
    balanced: z.boolean().default(true).describe('Weigh rare facets as much as common ones'),
    extended: z.boolean().default(true).describe('Add the kind of section and cue phrases to the features'),
    historyVotes: z.boolean().default(true).describe('Let the answers already given for the paper vote'),
  });
type Params = z.infer<ReturnType<typeof paramsWith>>;

/** Finds the weights that tell the positive examples from the rest, penalised by their distance from `start`. */
type Fit = (examples: readonly BinaryExample[], start: Float64Array, random: Random) => Float64Array;

const unpack = cached(({ examples, frequencies, facets }: Model) => ({
  idf: facetIdf(frequencies, examples),
  weights: new Map(facets.map(({ facet, weights }) => [facet, Float64Array.from(weights).map((w) => w * WEIGHT_STEP)])),
}));

function train(fit: Fit, topics: TrainingTopic[], params: Params, seed: number, start: Model | null): Model {
  const examples = topics.flatMap(({ topic, answers }) =>
    answers
      .filter(({ facets }) => facets.length > 0)
      .map((answer) => ({ ...answer, counts: facetCounts(topic, answer.citance, answer.sentences, params.extended) })),
  );
  const base = start ?? {
    examples: examples.length,
    frequencies: facetFrequencies(examples.map(({ counts }) => counts)),
    facets: [],
  };
  const { idf, weights: known } = unpack(base);
  const rows = examples.map(({ counts }) => facetRow(counts, idf));
  const total = examples.reduce((sum, { weight }) => sum + weight, 0);
  const names = new Set([...known.keys(), ...examples.flatMap(({ facets }) => facets)]);

  const facets = [...names].sort(byText).map((facet) => {
    const share = examples.reduce((sum, one) => sum + (one.facets.includes(facet) ? one.weight : 0), 0) / total;
    const binary = examples.map(({ facets: given, weight }, at) => {
      const positive = given.includes(facet);
      const balance = params.balanced ? 0.5 / (positive ? share : 1 - share) : 1;
      return { row: rows[at]!, positive, cost: params.cost * weight * balance };
    });
    const from = known.get(facet) ?? new Float64Array(FACET_DIMENSIONS);
    const fitted = fit(binary, from, seededRandom(seed));
    const weights = known.has(facet) ? adapted(from, fitted, total) : fitted;
    return { facet, weights: Array.from(weights, (weight) => Math.round(weight / WEIGHT_STEP) || 0) };
  });
  return { ...base, facets };
}

/** One linear model for each facet against the rest. A span with several facets is a positive example of each. */
export function linearClassifier(
  about: Pick<FacetClassifier, 'id' | 'label' | 'description' | 'source'>,
  { fit, cost }: { fit: Fit; cost: number },
): FacetClassifier<Params, Model> {
  return {
    ...about,
    params: paramsWith(cost),
    training: {
      model: modelSchema,
      starter: true,
      train: (topics, params, env, start) => train(fit, topics, params, env.seed, start),
    },
    prepare: (topic, params, model) => (input) => {
      const { idf, weights } = unpack(model);
      const row = facetRow(facetCounts(topic, input.citance, input.sentences, params.extended), idf);
      const scores: FacetScores = new Map();
      for (const [facet, own] of weights) scores.set(facet, denseDot(row, own));
      return params.historyVotes ? withHistoryVotes(scores, input, UNSEEN) : scores;
    },
  };
}
