import { scaleToUnitLength } from '../../../learning/embedding.ts';
import { dotProducts } from '../../../learning/matrix.ts';
import type { SparseVector } from '../../../learning/sparse.ts';
import type { WordVectors } from '../../../model/word-vectors.ts';
import type { AnalysedCitance, AnalysedText, AnalysedTopic } from '../../../text/analysis.ts';
import { cached } from '../../../text/cached.ts';
import { frequencyOf } from '../../../text/term-index.ts';
import type { TfIdfSpace } from '../../features/tf-idf.ts';

/** How many vectors are multiplied at once. All the products of a large topic would not fit in memory. */
const BATCH = 256;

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

/** For each text, the sum of its stems' vectors, each times its weight, scaled to unit length. */
function unitSums(
  texts: readonly AnalysedText[],
  { dimensions, values }: WordVectors,
  rows: Int32Array,
  weights: Float64Array,
): Float32Array[] {
  const sums = new Float32Array(texts.length * dimensions);
  const views = texts.map(({ stems }, text) => {
    const sum = sums.subarray(text * dimensions, (text + 1) * dimensions);
    for (let entry = 0; entry < stems.length; entry++) {
      const row = rows[stems[entry]!]!;
      if (row >= 0) addRow(sum, values, row * dimensions, weights[stems[entry]!]!);
    }
    return sum;
  });
  scaleToUnitLength({ dimensions, values: sums });
  return views;
}

function addRow(sum: Float32Array, values: Float32Array, from: number, weight: number): void {
  for (let at = 0; at < sum.length; at++) sum[at]! += weight * values[from + at]!;
}

/** The places of the values above the threshold. */
function above(values: Float32Array, threshold: number): number[] {
  const places = [];
  for (let at = 0; at < values.length; at++) if (values[at]! > threshold) places.push(at);
  return places;
}

interface VectorMatch {
  /** The cosine between the idf-weighted sum of the citance's word vectors and that of each sentence. */
  cosines: (citance: AnalysedCitance) => Float32Array;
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

  const sumsOf = (texts: readonly AnalysedText[]): Float32Array[] => unitSums(texts, vectors, rows, space.idf);
  let batch = { first: -1, cosines: [] as Float32Array[] };

  const inPaper = [...rows.keys()].filter((stem) => rows[stem]! >= 0 && frequencyOf(topic.index, stem) > 0);
  const asked = [...new Set(topic.citances.flatMap(({ stems }) => [...stems]))].filter((stem) => rows[stem]! >= 0);
  const similarStems = new Map<number, SparseVector>();
  const paperVectors = inPaper.map(vectorOf);
  for (let first = 0; first < asked.length; first += BATCH) {
    const stems = asked.slice(first, first + BATCH);
    dotProducts(paperVectors, stems.map(vectorOf)).forEach((matches, index) => {
      const places = above(matches, threshold);
      const ids = new Int32Array(places.map((at) => inPaper[at]!));
      similarStems.set(stems[index]!, { ids, values: new Float64Array(places.map((at) => matches[at]!)) });
    });
  }

  const raise = (best: Float32Array, stem: number, match: number): void => {
    for (let at = starts[stem]!; at < starts[stem + 1]!; at++) {
      if (match > best[holders[at]!]!) best[holders[at]!] = match;
    }
  };

  return {
    cosines({ index }) {
      const first = index - (index % BATCH);
      if (batch.first !== first)
        batch = {
          first,
          cosines: dotProducts(sumsOf(topic.sentences), sumsOf(topic.citances.slice(first, first + BATCH))),
        };
      return batch.cosines[index - first]!;
    },
    alignment({ ids, values: weights }) {
      const total = weights.reduce((sum, weight) => sum + weight, 0);
      const aligned = new Float32Array(count);
      const best = new Float32Array(count);
      ids.forEach((own, entry) => {
        raise(best.fill(0), own, 1);
        const similar = similarStems.get(own);
        similar?.ids.forEach((stem, at) => raise(best, stem, similar.values[at]!));
        addRow(aligned, best, 0, weights[entry]! / (total || 1));
      });
      return aligned;
    },
  };
});
