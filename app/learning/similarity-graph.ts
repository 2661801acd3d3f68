import { powerMethod } from './centrality.ts';
import { addSparse, denseDot, sparseDot, type SparseVector } from './sparse.ts';

/** A sum of cosines below this is what rounding left of none. */
const NO_SIMILARITY = 1e-9;

/**
 * LexRank (Erkan and Radev 2004) over unit vectors: the power method on the graph of their cosines, without self-loops.
 * A node of weight ½ counts as half a node. The pairs are never listed, so the time is linear in the vectors' entries.
 */
export function cosineCentrality(vectors: readonly SparseVector[], weights = vectors.map(() => 1)): Float64Array {
  const sum = new Float64Array(vectors.reduce((width, { ids }) => Math.max(width, (ids.at(-1) ?? 0) + 1), 0));
  const selves = vectors.map((vector) => sparseDot(vector, vector));
  function gather(values: ArrayLike<number>): number[] {
    sum.fill(0);
    vectors.forEach((vector, node) => addSparse(sum, vector, values[node]!));
    return vectors.map((vector, node) => denseDot(vector, sum) - values[node]! * selves[node]!);
  }
  const outgoing = Float64Array.from(gather(weights), (total) => (total > NO_SIMILARITY ? total : 0));
  return powerMethod(outgoing, (values, out) => out.set(gather(values).map((total, node) => total * weights[node]!)), {
    prior: weights,
  });
}

/**
 * Communities in the graph of cosines (Clauset, Newman and Moore 2004): the two whose union adds most modularity are
 * joined until none adds any. Gives lists of indexes. The time is cubic, which suits some hundreds of vectors.
 */
export function cosineCommunities(vectors: readonly SparseVector[]): number[][] {
  const between = vectors.map((a, i) => Float64Array.from(vectors, (b, j) => (i === j ? 0 : sparseDot(a, b))));
  const degrees = between.map((row) => row.reduce((sum, cosine) => sum + cosine, 0));
  const total = degrees.reduce((sum, degree) => sum + degree, 0);
  const members = vectors.map((_, node) => [node]);
  let open = [...members.keys()];
  for (;;) {
    let best = { gain: NO_SIMILARITY, into: -1, from: -1 };
    for (const into of open) {
      for (const from of open) {
        if (from >= into) break;
        const gain = between[into]![from]! - (degrees[into]! * degrees[from]!) / total;
        if (gain > best.gain) best = { gain, into, from };
      }
    }
    const { into, from } = best;
    if (into < 0) return open.map((community) => members[community]!);
    open = open.filter((community) => community !== from);
    for (const other of open) between[other]![into] = between[into]![other]! += between[from]![other]!;
    degrees[into]! += degrees[from]!;
    members[into]!.push(...members[from]!);
  }
}
