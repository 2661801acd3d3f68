import { z } from 'zod';
import { adapted } from '../../learning/adaptation.ts';
import { fitLogistic, sigmoid } from '../../learning/logistic.ts';
import type { BinaryExample } from '../../learning/svm.ts';
import type { WordVectors } from '../../model/word-vectors.ts';
import type { AnalysedCitance, AnalysedTopic } from '../../text/analysis.ts';
import { cached } from '../../text/cached.ts';
import { byCitance } from '../features/by-citance.ts';
import { gramSpace } from '../features/character-grams.ts';
import { countCosines, sharedShare, tfIdfCosines } from '../features/term-overlap.ts';
import { alignments, meanVectorCosines } from '../features/vector-overlap.ts';
import { readingParam, type Reading } from '../features/word-similarity.ts';
import type { Contextualizer, Env, TrainingTopic } from '../method.ts';
import { bm25Scorer } from './bm25.ts';
import { retrievalParams } from './retrieval.ts';
import { bestSentences } from './selection.ts';

/** The nine features of Cohan and Goharian, section 3.1.3. Saved models name them by these keys. */
const LABELS = {
  wordMatch: 'word match',
  fuzzyMatch: 'fuzzy word match',
  alignment: 'embedding-based alignment',
  meanVectors: 'distance of average embeddings',
  bm25: 'BM25 similarity',
  tfIdf: 'tf-idf similarity',
  counts: 'count-based similarity',
  gramTfIdf: 'character n-gram tf-idf similarity',
  gramCounts: 'character n-gram count similarity',
};
type Feature = keyof typeof LABELS;
const FEATURES = Object.keys(LABELS) as Feature[];

/** The features that say more than the shared words do, which are shown for any method. */
const REASONS: { phrase: string; from: Feature[] }[] = [
  { phrase: 'close in meaning', from: ['alignment', 'meanVectors'] },
  { phrase: 'similar wording', from: ['fuzzyMatch', 'gramTfIdf', 'gramCounts'] },
];
/** A reason must double the sentence's odds. */
const LEAST_GAIN = Math.LN2;

const featuresIn = cached((topic: AnalysedTopic, vectors: WordVectors, reading: Reading) =>
  byCitance(topic, (citance): Record<Feature, Float64Array> => {
    const grams = gramSpace(topic, 3, 3);
    const ownGrams = grams.gramsOf(citance.words);
    return {
      wordMatch: sharedShare(topic.index, citance.stems),
      fuzzyMatch: sharedShare(grams.index, ownGrams),
      alignment: alignments(topic, vectors, citance, reading),
      meanVectors: meanVectorCosines(topic, vectors, citance),
      bm25: bm25Scorer(topic.index)(citance.stems),
      tfIdf: tfIdfCosines(topic.index, citance.stems),
      counts: countCosines(topic.index, citance.stems),
      gramTfIdf: tfIdfCosines(grams.index, ownGrams),
      gramCounts: countCosines(grams.index, ownGrams),
    };
  }),
);

/** Each feature's value for each sentence. Words are compared by their stems, and character n-grams have 3 letters. */
export function pairFeatures(
  topic: AnalysedTopic,
  vectors: WordVectors,
  citance: AnalysedCitance,
  reading: Reading,
): Record<Feature, Float64Array> {
  return featuresIn(topic, vectors, reading)(citance);
}

const modelSchema = z.object({
  /** That of equation 5. It sets the scale of the alignment, so a model keeps the one that it was trained with. */
  reading: readingParam,
  intercept: z.number(),
  /** A weight applies to (value − mean) / deviation. */
  features: z.record(
    z.enum(FEATURES),
    z.object({ mean: z.number(), deviation: z.number().positive(), weight: z.number() }),
  ),
});
type Model = z.infer<typeof modelSchema>;

const params = retrievalParams.pick({ top: true }).extend({
  cost: z.number().positive().default(0.03).describe('C: what a training error costs, against large weights'),
  reading: readingParam.describe('When training from zero: equation 5 scaled to lie between 0 and 1, or as printed'),
});
type Params = z.infer<typeof params>;

function byFeature<Value>(valueOf: (feature: Feature, at: number) => Value): Record<Feature, Value> {
  return Object.fromEntries(FEATURES.map((feature, at) => [feature, valueOf(feature, at)])) as Record<Feature, Value>;
}

function untrained(tables: readonly Record<Feature, Float64Array>[]): Omit<Model, 'reading'> {
  const features = byFeature((feature) => {
    let [count, sum, squares] = [0, 0, 0];
    for (const table of tables) {
      for (const value of table[feature]) [count, sum, squares] = [count + 1, sum + value, squares + value ** 2];
    }
    const mean = sum / count;
    return { mean, deviation: Math.sqrt(Math.max(0, squares / count - mean ** 2)) || 1, weight: 0 };
  });
  return { intercept: 0, features };
}

/** Every pair of an answered citance and a sentence is an example. The row's last entry is for the intercept. */
function train(topics: TrainingTopic[], settings: Params, env: Env, start: Model | null): Model {
  const { reading } = start ?? settings;
  const answers = topics.flatMap(({ topic, answers }) =>
    answers.map((answer) => ({ ...answer, table: pairFeatures(topic, env.vectors(), answer.citance, reading) })),
  );
  const { intercept, features } = start ?? untrained(answers.map(({ table }) => table));
  const width = FEATURES.length + 1;
  const ids = new Int32Array(width).map((_, at) => at);
  const examples = answers.flatMap(({ table, sentences, weight }) => {
    const rows = new Float64Array(table.bm25.length * width).fill(1);
    FEATURES.forEach((feature, at) => {
      const { mean, deviation } = features[feature];
      table[feature].forEach((value, sentence) => (rows[sentence * width + at] = (value - mean) / deviation));
    });
    return Array.from(table.bm25, (_, sentence): BinaryExample => {
      const values = rows.subarray(sentence * width, (sentence + 1) * width);
      return { row: { ids, values }, positive: sentences.includes(sentence), cost: settings.cost * weight };
    });
  });
  const from = Float64Array.of(...FEATURES.map((feature) => features[feature].weight), intercept);
  const fitted = fitLogistic(examples, from);
  const answered = answers.reduce((sum, { weight }) => sum + weight, 0);
  const weights = start ? adapted(from, fitted, answered) : fitted;
  return {
    reading,
    intercept: weights.at(-1)!,
    features: byFeature((feature, at) => ({ ...features[feature], weight: weights[at]! })),
  };
}

/** As in Table 7: the greatest first, and scaled so that their sizes add up to 1. */
function readableWeights({ features }: Model): { feature: string; weight: number }[] {
  const total = FEATURES.reduce((sum, feature) => sum + Math.abs(features[feature].weight), 0) || 1;
  const weights = FEATURES.map((feature) => ({ feature: LABELS[feature], weight: features[feature].weight / total }));
  return weights.sort((a, b) => b.weight - a.weight);
}

/** The paper gives no decision rule, and hardly any sentence passes one half, so we rank by the classifier's score. */
export const supervised: Contextualizer<Params, Model> = {
  id: 'supervised',
  label: 'Nine-feature classifier',
  description: 'Logistic regression on nine measures of how alike the citance and a sentence are.',
  source: 'Cohan and Goharian (2017), section 3.1.3, equation 8 and Table 7',
  params,
  needs: () => ['vectors'],
  training: { model: modelSchema, starter: true, train, weights: readableWeights },
  prepare(topic, { top }, { reading, intercept, features }, env) {
    return ({ citance }) => {
      const table = pairFeatures(topic, env.vectors(), citance, reading);
      const gain = (sentence: number, from: readonly Feature[]): number =>
        from.reduce((sum, feature) => {
          const { mean, deviation, weight } = features[feature];
          return sum + (weight * (table[feature][sentence]! - mean)) / deviation;
        }, 0);
      const scores = table.bm25.map((_, sentence) => intercept + gain(sentence, FEATURES));
      return {
        scores,
        chosen: bestSentences(topic.paper, scores, top),
        probabilities: scores.map(sigmoid),
        reasons: (sentence) =>
          REASONS.map(({ phrase, from }) => ({ phrase, gain: gain(sentence, from) }))
            .filter(({ gain }) => gain >= LEAST_GAIN)
            .sort((a, b) => b.gain - a.gain)
            .map(({ phrase }) => phrase),
      };
    };
  },
};
