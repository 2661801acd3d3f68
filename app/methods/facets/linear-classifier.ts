import { z } from 'zod';
import { adapted, trustIn } from '../../learning/adaptation.ts';
import { seededRandom, type Random } from '../../learning/random.ts';
import { denseDot } from '../../learning/sparse.ts';
import type { BinaryExample } from '../../learning/svm.ts';
import { byText } from '../../model/identity.ts';
import type { FacetClassifier, FacetInput, FacetScores, OtherStarters, TrainingTopic } from '../method.ts';
import { cached } from '../../text/cached.ts';
import { FACET_DIMENSIONS, facetCounts, facetFrequencies, facetIdf, facetRow } from './facet-features.ts';
import { withHistoryVotes } from './history-votes.ts';

/** Weights are stored as whole multiples of this, which keeps a model file small. */
const WEIGHT_STEP = 0.001;

/** Most proposed spans are wrong, so what they say of the facet must be this many times as clear. */
const PROPOSED_DOUBT = 6;

const perFeature = z.array(z.int()).length(FACET_DIMENSIONS);
const modelSchema = z.object({
  examples: z.int().nonnegative(),
  frequencies: perFeature,
  facets: z.array(
    z.object({
      facet: z.string(),
      /** Of the answers. A model with class weights has none, nor has one of format 1, and so they have no margin. */
      share: z.number().min(0).max(1).optional(),
      weights: perFeature,
    }),
  ),
});
type Model = z.infer<typeof modelSchema>;

interface Defaults {
  cost: number;
  balanced: boolean;
  margin: number;
}

const paramsWith = ({ cost, balanced, margin }: Defaults) =>
  z.object({
    cost: z.number().positive().default(cost).describe('C: what a training error costs, against large weights'),
    balanced: z.boolean().default(balanced).describe('Weigh rare facets as much as common ones, with no margin'),
    margin: z.number().min(0).default(margin).describe('How clearly a rare facet must beat the commonest'),
    extended: z.boolean().default(true).describe('Add the kind of section and cue phrases to the features'),
    historyVotes: z.boolean().default(true).describe('Let the answers already given for the paper vote'),
  });
type Params = z.infer<ReturnType<typeof paramsWith>>;

/** Finds the weights that tell the positive examples from the rest, penalised by their distance from `start`. */
type Fit = (examples: readonly BinaryExample[], start: Float64Array, random: Random) => Float64Array;

const unpack = cached(({ examples, frequencies, facets }: Model) => ({
  idf: facetIdf(frequencies, examples),
  shares: new Map(facets.flatMap(({ facet, share }) => (share === undefined ? [] : [[facet, share]]))),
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
  const { idf, shares, weights: known } = unpack(base);
  const rows = examples.map(({ counts }) => facetRow(counts, idf));
  const total = examples.reduce((sum, { weight }) => sum + weight, 0);
  if (start && total === 0) return start;
  const withShares = start ? shares.size > 0 : !params.balanced;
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
    const before = shares.get(facet) ?? 0;
    return {
      facet,
      ...(withShares && { share: start ? before + trustIn(total) * (share - before) : share }),
      weights: Array.from(weights, (weight) => Math.round(weight / WEIGHT_STEP) || 0),
    };
  });
  return { ...base, facets };
}

/** Each facet's score gains this times its share of the answers. It fades as the paper's own answers come to vote. */
function marginFor({ margin, historyVotes }: Params, { proposed, confirmed }: FacetInput): number {
  const votes = historyVotes ? confirmed.reduce((sum, one) => sum + (one.facets.length > 0 ? one.weight : 0), 0) : 0;
  return (margin * (proposed ? PROPOSED_DOUBT : 1)) / (1 + votes);
}

/** One linear model for each facet against the rest. A span with several facets is a positive example of each. */
export function linearClassifier(
  about: Pick<FacetClassifier, 'id' | 'label' | 'description' | 'source' | 'close'>,
  { fit, otherStarters, ...defaults }: Defaults & { fit: Fit; otherStarters?: OtherStarters },
): FacetClassifier<Params, Model> {
  return {
    ...about,
    params: paramsWith(defaults),
    training: {
      model: modelSchema,
      starter: true,
      otherStarters,
      train: (topics, params, env, start) => train(fit, topics, params, env.seed, start),
    },
    prepare: (topic, params, model) => (input) => {
      const { idf, shares, weights } = unpack(model);
      const row = facetRow(facetCounts(topic, input.citance, input.sentences, params.extended), idf);
      const margin = marginFor(params, input);
      const scores: FacetScores = new Map(
        model.facets.map(({ facet, share = 0 }) => [facet, denseDot(row, weights.get(facet)!) + margin * share]),
      );
      return params.historyVotes ? withHistoryVotes(scores, input, shares) : scores;
    },
  };
}
