import { dotProducts } from '../../../learning/matrix.ts';
import type { SparseVector } from '../../../learning/sparse.ts';
import type { WordVectors } from '../../../model/word-vectors.ts';
import type { AnalysedText, AnalysedTopic } from '../../../text/analysis.ts';
import { cached } from '../../../text/cached.ts';
import { frequencyOf } from '../../../text/term-index.ts';
import type { TfIdfSpace } from '../../features/tf-idf.ts';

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
  /** For each citance, the cosine between the idf-weighted sum of its word vectors and that of each sentence. */
  cosines: Float32Array[];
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

  const vectorOf = (stem: number): Float32Array =>
    values.subarray(rows[stem]! * dimensions, (rows[stem]! + 1) * dimensions);

  const unitSum = (stems: Int32Array): Float32Array => {
    const sum = new Float32Array(dimensions);
    for (const stem of stems) {
      const from = rows[stem]! * dimensions;
      const weight = space.idf[stem]!;
      if (from >= 0) for (let at = 0; at < dimensions; at++) sum[at]! += weight * values[from + at]!;
    }
    let squares = 0;
    for (let at = 0; at < dimensions; at++) squares += sum[at]! ** 2;
    const length = Math.sqrt(squares) || 1;
    for (let at = 0; at < dimensions; at++) sum[at]! /= length;
    return sum;
  };
  const sumsOf = (texts: readonly AnalysedText[]): Float32Array[] => texts.map(({ stems }) => unitSum(stems));
  const cosines = dotProducts(sumsOf(topic.sentences), sumsOf(topic.citances));

  const inPaper = [...rows.keys()].filter((stem) => rows[stem]! >= 0 && frequencyOf(topic.index, stem) > 0);
  const asked = [...new Set(topic.citances.flatMap(({ stems }) => [...stems]))].filter((stem) => rows[stem]! >= 0);
  const similarStems = new Map(
    dotProducts(inPaper.map(vectorOf), asked.map(vectorOf)).map((matches, index) => {
      const similar = [];
      for (let at = 0; at < matches.length; at++) {
        if (matches[at]! > threshold) similar.push({ stem: inPaper[at]!, match: matches[at]! });
      }
      return [asked[index]!, similar];
    }),
  );

  return {
    cosines,
    alignment({ ids, values: weights }) {
      const total = weights.reduce((sum, weight) => sum + weight, 0);
      const aligned = new Float32Array(count);
      const best = new Float32Array(count);
      ids.forEach((own, entry) => {
        best.fill(0);
        for (const { stem, match } of [{ stem: own, match: 1 }, ...(similarStems.get(own) ?? [])]) {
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
