import { dampedCounts, weightedUnit, type SparseVector } from '../../learning/sparse.ts';
import { backgroundIdfOf, type BackgroundIdf } from '../../model/background-idf.ts';
import type { AnalysedTopic } from '../../text/analysis.ts';
import { cached } from '../../text/cached.ts';
import { frequencyOf, type TermIndex } from '../../text/term-index.ts';

/** Documents as unit vectors of (1 + ln tf) × idf. */
export interface TfIdfSpace {
  index: TermIndex;
  /** For each term. */
  idf: Float64Array;
  /** For each posting of the index. */
  weights: Float32Array;
}

/** ln((n + 1) / (df + 1)) + 1 over the index's own n documents. */
function localIdf(index: TermIndex): Float64Array {
  const documents = index.lengths.length;
  const byFrequency = new Float64Array(documents + 1).map((_, df) => Math.log((documents + 1) / (df + 1)) + 1);
  const idf = new Float64Array(index.starts.length - 1);
  for (let term = 0; term < idf.length; term++) idf[term] = byFrequency[frequencyOf(index, term)]!;
  return idf;
}

export function tfIdfSpace(index: TermIndex, idf = localIdf(index)): TfIdfSpace {
  const { lengths, starts, holders, counts } = index;
  const weights = new Float32Array(holders.length);
  const squares = new Float64Array(lengths.length);
  for (let term = 0; term < idf.length; term++) {
    for (let at = starts[term]!; at < starts[term + 1]!; at++) {
      const weight = counts[at] === 1 ? idf[term]! : (1 + Math.log(counts[at]!)) * idf[term]!;
      weights[at] = weight;
      squares[holders[at]!]! += weight * weight;
    }
  }
  const norms = squares.map((square) => Math.sqrt(square) || 1);
  for (let at = 0; at < weights.length; at++) weights[at]! /= norms[holders[at]!]!;
  return { index, idf, weights };
}

/** A list of term ids as a unit vector of the space. */
export function embed({ idf }: TfIdfSpace, terms: Int32Array): SparseVector {
  return weightedUnit(dampedCounts(terms), idf);
}

/** The cosine of a unit vector with each document. */
export function cosines({ index, weights }: TfIdfSpace, { ids, values }: SparseVector): Float64Array {
  const { lengths, starts, holders } = index;
  const sums = new Float64Array(lengths.length);
  for (let entry = 0; entry < ids.length; entry++) {
    const value = values[entry]!;
    const end = starts[ids[entry]! + 1]!;
    for (let at = starts[ids[entry]!]!; at < end; at++) sums[holders[at]!]! += value * weights[at]!;
  }
  return sums;
}

/**
 * The stems of a paper's sentences, weighted by the geometric mean of two idfs: the paper's own, which knows what sets
 * its sentences apart, and that of a large body of papers, which knows what is a technical term.
 */
export const mixedSpace = cached((topic: AnalysedTopic, background: BackgroundIdf): TfIdfSpace => {
  const { index, vocabulary } = topic;
  const general = (stem: number): number => Math.max(0, backgroundIdfOf(background, vocabulary.stems[stem]!));
  return tfIdfSpace(
    index,
    localIdf(index).map((local, stem) => Math.sqrt(local * general(stem))),
  );
});
