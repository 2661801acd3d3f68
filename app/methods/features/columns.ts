/** Features by name, each with a value for every sentence of the paper. Models store their weights by these names. */
export type Columns = Record<string, Float32Array>;

/** A plain loop is several times as fast as a typed array's `map`. */
export function columnOf(items: number, valueAt: (item: number) => number): Float32Array {
  const column = new Float32Array(items);
  for (let at = 0; at < items; at++) column[at] = valueAt(at);
  return column;
}

/** −ln(1 + rank), from rank 0. Equal scores share the last of their ranks, so that matching nothing gains nothing. */
export function logRanks(scores: Float64Array): Float32Array {
  const ranks = new Float32Array(scores.length);
  const rising = scores.slice().sort();
  ranks.fill(-Math.log(scores.length));
  for (let at = 0; at < scores.length; at++) {
    if (scores[at] === rising[0]) continue;
    let lower = 0;
    for (let upper = scores.length; lower < upper;) {
      const middle = (lower + upper) >>> 1;
      if (rising[middle]! < scores[at]!) lower = middle + 1;
      else upper = middle;
    }
    ranks[at] = -Math.log(scores.length - lower);
  }
  return ranks;
}

export function standardised(values: Float64Array): Float32Array {
  let sum = 0;
  for (let at = 0; at < values.length; at++) sum += values[at]!;
  const mean = sum / values.length;
  let squares = 0;
  for (let at = 0; at < values.length; at++) squares += (values[at]! - mean) ** 2;
  const deviation = Math.sqrt(squares / values.length) || 1;
  return columnOf(values.length, (at) => (values[at]! - mean) / deviation);
}

/** For each item, its highest value in any column but one's own. The two highest are all that this needs. */
export function bestOfOthers(columns: Iterable<Float32Array>, items: number): (own: Float32Array) => Float32Array {
  const [first, second] = [new Float32Array(items), new Float32Array(items)];
  for (const column of columns) {
    for (let at = 0; at < items; at++) {
      second[at] = Math.max(second[at]!, Math.min(first[at]!, column[at]!));
      first[at] = Math.max(first[at]!, column[at]!);
    }
  }
  return (own) => columnOf(items, (at) => (own[at] === first[at] ? second[at]! : first[at]!));
}
