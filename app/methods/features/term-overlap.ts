// Measures of the terms that a query shares with each document of an index.
import type { Spread } from '../../learning/centrality.ts';
import { cached } from '../../text/cached.ts';
import type { TermIndex } from '../../text/term-index.ts';
import { cosines, embed, tfIdfSpace, type TfIdfSpace } from './tf-idf.ts';

/** For each document, the sum of `valueOf` over the terms that it shares with the query. */
function sumOverShared(index: TermIndex, query: Iterable<number>, valueOf: (count: number) => number): Float64Array {
  const { lengths, starts, holders, counts } = index;
  const sums = new Float64Array(lengths.length);
  for (const term of query) {
    for (let at = starts[term]!; at < starts[term + 1]!; at++) sums[holders[at]!]! += valueOf(counts[at]!);
  }
  return sums;
}

const one = (): number => 1;
const sizesOf = cached((index: TermIndex) => {
  const all = Array.from({ length: index.starts.length - 1 }, (_, term) => term);
  return { types: sumOverShared(index, all, one), squares: sumOverShared(index, all, (count) => count ** 2) };
});

/** Distinct shared terms, over the distinct terms of the query plus those of the document. */
export function sharedShare(index: TermIndex, query: Int32Array): Float64Array {
  const [own, { types }] = [new Set(query), sizesOf(index)];
  return sumOverShared(index, own, one).map((shared, at) => shared && shared / (own.size + types[at]!));
}

export function jaccard(index: TermIndex, query: Int32Array): Float64Array {
  return sharedShare(index, query).map((share) => share / (1 - share));
}

/** The cosine of plain counts. */
export function countCosines(index: TermIndex, query: Int32Array): Float64Array {
  const own = [...Map.groupBy(query, (term) => term).values()].reduce((sum, { length }) => sum + length ** 2, 0);
  const { squares } = sizesOf(index);
  return sumOverShared(index, query, (count) => count).map((dot, at) => dot && dot / Math.sqrt(own * squares[at]!));
}

const spaceOf = cached((index: TermIndex) => tfIdfSpace(index));

/** The vector space model: the cosine of (1 + ln tf) × idf vectors. */
export function tfIdfCosines(index: TermIndex, query: Int32Array): Float64Array {
  const space = spaceOf(index);
  return cosines(space, embed(space, query));
}

/**
 * The graph of cosines between documents, without self-loops. With X the documents' unit vectors the cosines are X·Xᵀ,
 * so a step multiplies by Xᵀ and then by X and never needs the n² pairs.
 */
export function cosineSpread({ index: { starts, holders }, weights }: TfIdfSpace): Spread {
  return (values, out) => {
    for (let term = 0; term + 1 < starts.length; term++) {
      const [from, to] = [starts[term]!, starts[term + 1]!];
      if (to - from < 2) continue;
      let sum = 0;
      for (let at = from; at < to; at++) sum += weights[at]! * values[holders[at]!]!;
      for (let at = from; at < to; at++)
        out[holders[at]!]! += weights[at]! * (sum - weights[at]! * values[holders[at]!]!);
    }
  };
}
