/** The non-zero entries of a vector. Ids are distinct and rising. */
export interface SparseVector {
  ids: Int32Array;
  values: Float64Array;
}

/** Each distinct id with the value 1 + ln(how often it occurs). */
export function dampedCounts(occurrences: Int32Array): SparseVector {
  const ids = occurrences.slice().sort();
  const values = new Float64Array(ids.length);
  let distinct = 0;
  for (let from = 0, to = 0; from < ids.length; from = to) {
    while (ids[to] === ids[from]) to++;
    ids[distinct] = ids[from]!;
    values[distinct++] = to - from === 1 ? 1 : 1 + Math.log(to - from);
  }
  return { ids: ids.slice(0, distinct), values: values.slice(0, distinct) };
}

/** Multiplies each entry by its id's factor, then scales to unit length. A vector of zeros stays as it is. */
export function weightedUnit({ ids, values }: SparseVector, factors: ArrayLike<number>): SparseVector {
  const weighted = new Float64Array(ids.length);
  let squares = 0;
  for (let at = 0; at < ids.length; at++) squares += (weighted[at] = values[at]! * factors[ids[at]!]!) ** 2;
  const length = Math.sqrt(squares) || 1;
  for (let at = 0; at < ids.length; at++) weighted[at]! /= length;
  return { ids, values: weighted };
}

export function sparseDot(a: SparseVector, b: SparseVector): number {
  let sum = 0;
  for (let i = 0, j = 0; i < a.ids.length && j < b.ids.length;) {
    const order = a.ids[i]! - b.ids[j]!;
    if (order === 0) sum += a.values[i]! * b.values[j]!;
    if (order <= 0) i++;
    if (order >= 0) j++;
  }
  return sum;
}

// Fitting a facet classifier is little but these two loops. They take four entries a turn, which spares V8 most of its
// checks on the arrays, and add in the plain order, which keeps every bit of the result.

export function denseDot({ ids, values }: SparseVector, dense: Float64Array): number {
  const { length } = ids;
  let sum = 0;
  let at = 0;
  for (; at + 4 <= length; at += 4) {
    sum += values[at]! * dense[ids[at]!]!;
    sum += values[at + 1]! * dense[ids[at + 1]!]!;
    sum += values[at + 2]! * dense[ids[at + 2]!]!;
    sum += values[at + 3]! * dense[ids[at + 3]!]!;
  }
  for (; at < length; at++) sum += values[at]! * dense[ids[at]!]!;
  return sum;
}

/** Adds `factor` times the vector to `dense`. */
export function addSparse(dense: Float64Array, { ids, values }: SparseVector, factor: number): void {
  const { length } = ids;
  let at = 0;
  for (; at + 4 <= length; at += 4) {
    dense[ids[at]!]! += factor * values[at]!;
    dense[ids[at + 1]!]! += factor * values[at + 1]!;
    dense[ids[at + 2]!]! += factor * values[at + 2]!;
    dense[ids[at + 3]!]! += factor * values[at + 3]!;
  }
  for (; at < length; at++) dense[ids[at]!]! += factor * values[at]!;
}
