import type { SparseVector } from '../../../learning/sparse.ts';
import type { WordVectors } from '../../../model/word-vectors.ts';
import type { AnalysedTopic } from '../../../text/analysis.ts';
import { cached } from '../../../text/cached.ts';
import { frequencyOf } from '../../../text/term-index.ts';
import type { TfIdfSpace } from '../../features/tf-idf.ts';

/** Four sums at a time, which the processor can work on side by side. */
function dot(a: Float32Array, from: number, b: Float32Array): number {
  let [first, second, third, fourth] = [0, 0, 0, 0];
  let at = 0;
  for (; at + 3 < b.length; at += 4) {
    first += a[from + at]! * b[at]!;
    second += a[from + at + 1]! * b[at + 1]!;
    third += a[from + at + 2]! * b[at + 2]!;
    fourth += a[from + at + 3]! * b[at + 3]!;
  }
  for (; at < b.length; at++) first += a[from + at]! * b[at]!;
  return first + second + third + fourth;
}

/** For each stem, the row of the commonest of its words that has a vector, or -1. */
function rowsOfStems({ vocabulary }: AnalysedTopic, vectors: WordVectors): Int32Array {
  const rows = new Int32Array(vocabulary.stems.length).fill(-1);
  vocabulary.words.forEach((word, id) => {
    const row = vectors.rows.get(word);
    const stem = vocabulary.stemOf[id]!;
    if (row !== undefined && (rows[stem] === -1 || row < rows[stem]!)) rows[stem] = row;
  });
  return rows;
}

interface VectorMatch {
  /** The cosine between the idf-weighted sum of the citance's word vectors and that of each sentence. */
  cosines: (stems: Int32Array) => Float32Array;
  /**
   * The weighted mean, over the citance's stems, of their best match in each sentence. The same stem matches with 1,
   * another with their cosine if that is above chance.
   */
  alignment: (citance: SparseVector) => Float32Array;
}

export const vectorMatch = cached((topic: AnalysedTopic, space: TfIdfSpace, vectors: WordVectors): VectorMatch => {
  const { dimensions, values, threshold } = vectors;
  const { starts, holders } = topic.index;
  const count = topic.sentences.length;
  const rows = rowsOfStems(topic, vectors);

  const unitSum = (stems: Int32Array): Float32Array => {
    const sum = new Float32Array(dimensions);
    for (const stem of stems) {
      const [from, weight] = [rows[stem]! * dimensions, space.idf[stem]!];
      if (from >= 0) for (let at = 0; at < dimensions; at++) sum[at]! += weight * values[from + at]!;
    }
    const length = Math.sqrt(dot(sum, 0, sum)) || 1;
    for (let at = 0; at < dimensions; at++) sum[at]! /= length;
    return sum;
  };
  const sums = new Float32Array(count * dimensions);
  topic.sentences.forEach(({ stems }, sentence) => sums.set(unitSum(stems), sentence * dimensions));

  const inPaper = [...rows.keys()].filter((stem) => rows[stem]! >= 0 && frequencyOf(topic.index, stem) > 0);
  const similarStems = new Map<number, { stem: number; match: number }[]>();
  const similarTo = (own: number): { stem: number; match: number }[] => {
    const similar = [{ stem: own, match: 1 }];
    if (rows[own] === -1) return similar;
    const vector = values.subarray(rows[own]! * dimensions, (rows[own]! + 1) * dimensions);
    for (const stem of inPaper) {
      const match = dot(values, rows[stem]! * dimensions, vector);
      if (match > threshold && stem !== own) similar.push({ stem, match });
    }
    return similar;
  };

  return {
    cosines(stems) {
      const citance = unitSum(stems);
      return new Float32Array(count).map((_, sentence) => dot(sums, sentence * dimensions, citance));
    },
    alignment({ ids, values: weights }) {
      const total = weights.reduce((sum, weight) => sum + weight, 0);
      const aligned = new Float32Array(count);
      const best = new Float32Array(count);
      ids.forEach((own, entry) => {
        if (!similarStems.has(own)) similarStems.set(own, similarTo(own));
        best.fill(0);
        for (const { stem, match } of similarStems.get(own)!) {
          for (let at = starts[stem]!; at < starts[stem + 1]!; at++) {
            if (match > best[holders[at]!]!) best[holders[at]!] = match;
          }
        }
        const share = weights[entry]! / (total || 1);
        for (let sentence = 0; sentence < count; sentence++) aligned[sentence]! += share * best[sentence]!;
      });
      return aligned;
    },
  };
});
