// Measures of how near a citance is to each sentence in the space of word vectors.
import { scaleToUnitLength } from '../../learning/embedding.ts';
import { vectorOf, type WordVectors } from '../../model/word-vectors.ts';
import type { AnalysedTopic, Terms } from '../../text/analysis.ts';
import { cached } from '../../text/cached.ts';
import { vectorSimilarity, type Reading } from './word-similarity.ts';

/** A row for each text: the mean of its words' vectors at unit length, or zeros if none has a vector. */
function meanVectors({ vocabulary }: AnalysedTopic, vectors: WordVectors, texts: readonly Terms[]): Float32Array {
  const { dimensions } = vectors;
  const values = new Float32Array(texts.length * dimensions);
  texts.forEach(({ words }, row) => {
    for (const word of words) {
      vectorOf(vectors, vocabulary.words[word]!)?.forEach((value, at) => (values[row * dimensions + at]! += value));
    }
  });
  scaleToUnitLength({ dimensions, values });
  return values;
}

const sentenceMeans = cached((topic: AnalysedTopic, vectors: WordVectors) =>
  meanVectors(topic, vectors, topic.sentences),
);

export function meanVectorCosines(topic: AnalysedTopic, vectors: WordVectors, citance: Terms): Float64Array {
  const [own, means] = [meanVectors(topic, vectors, [citance]), sentenceMeans(topic, vectors)];
  return new Float64Array(topic.sentences.length).map((_, sentence) => {
    let sum = 0;
    for (let at = 0; at < own.length; at++) sum += own[at]! * means[sentence * own.length + at]!;
    return sum;
  });
}

/** Cohan and Goharian, equation 8: the mean, over the citance's words, of each one's best match in the sentence. */
export function alignments(topic: AnalysedTopic, vectors: WordVectors, citance: Terms, reading: Reading): Float64Array {
  const similarity = vectorSimilarity(topic, vectors, vectors.threshold, reading);
  const sums = new Float64Array(topic.sentences.length);
  const weights = new Float64Array(topic.vocabulary.words.length);
  for (const word of citance.words) {
    weights.fill(0);
    for (const [other, weight] of similarity(word)) weights[other] = weight;
    topic.sentences.forEach(({ words }, sentence) => {
      let best = 0;
      for (let at = 0; at < words.length; at++) best = Math.max(best, weights[words[at]!]!);
      sums[sentence]! += best / citance.words.length;
    });
  }
  return sums;
}
