// The language models of Cohan and Goharian (2017), section 3.1.2. Their V and C are both the cited paper.
import { fitLda, termProbability } from '../../learning/lda.ts';
import { seededRandom } from '../../learning/random.ts';
import { cached } from '../../text/cached.ts';
import { buildIndex, frequencyOf, type TermIndex } from '../../text/term-index.ts';
import { synonymSimilarity, vectorSimilarity, type Reading, type Similarity } from '../features/word-similarity.ts';
import { retrofitted } from '../retrofitted.ts';
import type { Scorer, Search } from './ranker.ts';
import type { Passages } from './retrieval.ts';

/** p(word | passage) for each passage, or null for a word that the model cannot generate from any. */
export type LanguageModel = (word: number) => Float64Array | null;

/** The printed equation 4 makes some counts negative, and a logarithm needs more than 0. */
const LEAST_PROBABILITY = 1e-10;

/** Equation 1, as a sum of logarithms. A word that no passage can generate tells none apart, and is passed over. */
export function queryLikelihood<Params>(modelOf: (search: Search<Params>) => LanguageModel): Scorer<Params> {
  return (search) => {
    const model = modelOf(search);
    return (query) => {
      const scores = new Float64Array(search.passages.list.length);
      for (const word of query.flat()) {
        model(word)?.forEach((chance, passage) => {
          scores[passage]! += Math.log(chance > LEAST_PROBABILITY ? chance : LEAST_PROBABILITY);
        });
      }
      return scores;
    };
  };
}

/** Equation 6. */
export function interpolated(first: LanguageModel, second: LanguageModel, lambda: number): LanguageModel {
  return (word) => {
    const [a, b] = [lambda > 0 ? first(word) : null, lambda < 1 ? second(word) : null];
    return (a ?? b)?.map((_, at) => lambda * (a?.[at] ?? 0) + (1 - lambda) * (b?.[at] ?? 0)) ?? null;
  };
}

const sumOf = (values: Iterable<number>): number => [...values].reduce((sum, value) => sum + value, 0);

/** Dirichlet smoothing, where a passage's count of a word is the weighted count of the terms that stand for it. */
function smoothed(index: TermIndex, termsOf: Similarity, lengths: ArrayLike<number> & Iterable<number>, mu: number) {
  const { starts, holders, counts } = index;
  const total = sumOf(lengths);
  return (word: number): Float64Array | null => {
    const found = new Float64Array(lengths.length);
    let overall = 0;
    for (const [term, weight] of termsOf(word)) {
      for (let at = starts[term]!; at < starts[term + 1]!; at++) {
        found[holders[at]!]! += weight * counts[at]!;
        overall += weight * counts[at]!;
      }
    }
    return overall === 0 ? null : found.map((count, at) => (count + (mu * overall) / total) / (lengths[at]! + mu));
  };
}

/** Equation 2, on stems. */
export function dirichletModel({ topic, passages: { index }, params }: Search<{ mu: number }>): LanguageModel {
  return smoothed(index, (word) => new Map([[topic.vocabulary.stemOf[word]!, 1]]), index.lengths, params.mu);
}

const wordIndex = cached(({ list }: Passages, words: number) =>
  buildIndex(
    list.map((passage) => passage.words),
    words,
  ),
);

/** The denominator of equation 3: the soft counts in each passage of all the paper's words. */
const softLengths = cached((index: TermIndex, similarity: Similarity): Float64Array => {
  const { lengths, starts, holders, counts } = index;
  const sums = new Float64Array(lengths.length);
  for (let word = 0; word + 1 < starts.length; word++) {
    if (frequencyOf(index, word) === 0) continue;
    let mass = 0;
    for (const [other, weight] of similarity(word)) if (frequencyOf(index, other) > 0) mass += weight;
    for (let at = starts[word]!; at < starts[word + 1]!; at++) sums[holders[at]!]! += mass * counts[at]!;
  }
  return sums;
});

/** Equation 3. The background probability uses the same soft counts. */
export function softModel({ topic, passages, params }: Search<{ mu: number }>, similarity: Similarity): LanguageModel {
  const index = wordIndex(passages, topic.vocabulary.words.length);
  return smoothed(index, similarity, softLengths(index, similarity), params.mu);
}

export interface EmbeddingParams {
  tau: number | null;
  reading: Reading;
}

export function byVectors(search: Search<EmbeddingParams>, vectors = search.env.vectors()): Similarity {
  const { tau, reading } = search.params;
  return vectorSimilarity(search.topic, vectors, tau ?? vectors.threshold, reading);
}

export function byRetrofittedVectors(search: Search<EmbeddingParams>): Similarity {
  return byVectors(search, retrofitted(search.env.vectors(), search.env.lexicon()));
}

export function bySynonyms({ topic, env, params }: Search<{ gamma: number }>): Similarity {
  return synonymSimilarity(topic, env.lexicon(), params.gamma);
}

export interface TopicParams {
  topics: number;
  sweeps: number;
}

/** A sentence is short and has few topics, so α is far below the 50 / topics that suits whole documents. */
const LDA_PRIORS = { alpha: 0.1, beta: 0.01 };

const topicsOf = cached(({ list, index }: Passages, topics: number, sweeps: number, seed: number) => {
  const documents = list.map(({ stems }) => stems);
  return fitLda(documents, index.starts.length - 1, { ...LDA_PRIORS, topics, sweeps }, seededRandom(seed));
});

/** What LDA expects of each passage, fitted to the cited paper with its passages as the documents. */
export function topicModel({ topic, passages, params, env }: Search<TopicParams>): LanguageModel {
  const model = topicsOf(passages, params.topics, params.sweeps, env.seed);
  return (word) => {
    const term = topic.vocabulary.stemOf[word]!;
    if (frequencyOf(passages.index, term) === 0) return null;
    return new Float64Array(passages.list.length).map((_, passage) => termProbability(model, term, passage));
  };
}
