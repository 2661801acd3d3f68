import { randomBelow, seededRandom } from './random.ts';

/** Vectors of one length, row after row. */
export interface Embedding {
  dimensions: number;
  values: Float32Array;
}

const THRESHOLD_SAMPLE = { pairs: 20_000, commonestWords: 30_000, seed: 1 };

/** Subtracts the mean vector in place. Skip-gram vectors share a direction, which makes all words look alike. */
export function centre({ dimensions, values }: Embedding): void {
  const sums = new Float64Array(dimensions);
  for (let start = 0; start < values.length; start += dimensions) {
    for (let index = 0; index < dimensions; index++) sums[index]! += values[start + index]!;
  }
  const mean = sums.map((sum) => (sum * dimensions) / values.length);
  for (let start = 0; start < values.length; start += dimensions) {
    for (let index = 0; index < dimensions; index++) values[start + index]! -= mean[index]!;
  }
}

function dot({ dimensions, values }: Embedding, first: number, second: number): number {
  let sum = 0;
  for (let index = 0; index < dimensions; index++) sum += values[first + index]! * values[second + index]!;
  return sum;
}

/** Scales each row in place. A row of zeros stays so. */
export function scaleToUnitLength(embedding: Embedding): void {
  const { dimensions, values } = embedding;
  for (let start = 0; start < values.length; start += dimensions) {
    const scale = 1 / (Math.sqrt(dot(embedding, start, start)) || 1);
    for (let index = start; index < start + dimensions; index++) values[index]! *= scale;
  }
}

/**
 * τ of Cohan and Goharian, section 3.1.2: two standard deviations above the mean absolute cosine of random pairs of
 * words. The paper does not say which words; we draw among the commonest. Rows must have unit length.
 */
export function similarityThreshold(embedding: Embedding): number {
  const { dimensions, values } = embedding;
  const { pairs, commonestWords, seed } = THRESHOLD_SAMPLE;
  const words = Math.min(values.length / dimensions, commonestWords);
  if (words < 2) return 0;
  const random = seededRandom(seed);
  let [sum, squares] = [0, 0];
  for (let pair = 0; pair < pairs; pair++) {
    const first = randomBelow(random, words);
    const second = (first + 1 + randomBelow(random, words - 1)) % words;
    const cosine = Math.abs(dot(embedding, first * dimensions, second * dimensions));
    sum += cosine;
    squares += cosine ** 2;
  }
  const mean = sum / pairs;
  return mean + 2 * Math.sqrt(Math.max(0, squares / pairs - mean ** 2));
}
