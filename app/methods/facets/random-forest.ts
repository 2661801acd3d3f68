import { z } from 'zod';
import { forestVotes } from '../../learning/forest.ts';
import type { SparseVector } from '../../learning/sparse.ts';
import { byText } from '../../model/identity.ts';
import type { AnalysedTopic } from '../../text/analysis.ts';
import { forestRow, spanFeatures } from '../features/forest-features.ts';
import { FOREST_MIN_ANSWERS, forestOf, forestSchema, treesParam } from '../forest-model.ts';
import type { FacetClassifier, FacetInput } from '../method.ts';
import { FACET_DIMENSIONS, facetCounts, facetRow } from './facet-features.ts';

const params = z.object({
  features: z
    .enum(['cohan-goharian', 'klampfl'])
    .default('cohan-goharian')
    .describe('Character n-grams, verbs and position; or section, position and shared words'),
  trees: treesParam,
});
type Params = z.infer<typeof params>;

/** The forest's classes are places in `facets`. */
const modelSchema = z.object({ facets: z.array(z.string()), forest: forestSchema });

/** A tree cuts each feature by itself, so that scaling them by idf would gain nothing. */
const NO_IDF = new Float64Array(FACET_DIMENSIONS).fill(1);

function rowOf(topic: AnalysedTopic, input: Omit<FacetInput, 'confirmed'>, { features }: Params): SparseVector {
  return features === 'klampfl'
    ? forestRow(spanFeatures(topic, input.citance, input.sentences))
    : facetRow(facetCounts(topic, input.citance, input.sentences, false), NO_IDF);
}

/** An answer with several facets shares its weight among them. */
export const randomForest: FacetClassifier<Params, z.infer<typeof modelSchema>> = {
  id: 'random-forest',
  label: 'Random forest',
  description: 'Decision trees vote on the facet, with the features of either paper.',
  source: 'Cohan and Goharian (2017), Tables 2 and 11; Klampfl, Rexha and Kern (2016), section 3',
  params,
  close: 0.15,
  training: {
    model: modelSchema,
    minAnswers: FOREST_MIN_ANSWERS,
    train(topics, settings, env, start) {
      const answers = topics.flatMap(({ topic, answers }) =>
        answers.map((answer) => ({ ...answer, row: rowOf(topic, answer, settings) })),
      );
      const met = answers.flatMap((answer) => answer.facets).sort(byText);
      const facets = [...new Set([...(start?.facets ?? []), ...met])];
      const examples = answers.flatMap(({ row, facets: given, weight }) =>
        given.map((facet) => ({ row, label: facets.indexOf(facet), weight: weight / given.length })),
      );
      const growth = { topics, examples, classes: facets.length, trees: settings.trees, seed: env.seed };
      return { facets, forest: forestOf(growth, start?.forest ?? null) };
    },
  },
  prepare(topic, settings, { facets, forest }) {
    return (input) => {
      const votes = forestVotes(forest, rowOf(topic, input, settings));
      return new Map(facets.map((facet, at) => [facet, votes[at] ?? 0]));
    };
  },
};
