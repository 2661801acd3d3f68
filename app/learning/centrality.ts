/**
 * A directed, weighted graph in compressed rows. The edges that leave node `n` lie from `starts[n]` up to
 * `starts[n + 1]` in `targets` and `weights`. Weights are not negative.
 */
export interface Graph {
  starts: Int32Array;
  targets: Int32Array;
  weights: Float64Array;
}

export type Edge = readonly [from: number, to: number, weight: number];

/** The graph in which each edge leads both ways. Edges that repeat add up. */
export function undirectedGraph(nodes: number, edges: readonly Edge[]): Graph {
  const starts = new Int32Array(nodes + 1);
  for (const [from, to] of edges) {
    starts[from + 1]!++;
    if (to !== from) starts[to + 1]!++;
  }
  for (let node = 0; node < nodes; node++) starts[node + 1]! += starts[node]!;
  const targets = new Int32Array(starts[nodes]!);
  const weights = new Float64Array(targets.length);
  const free = starts.slice();
  const link = (from: number, to: number, weight: number): void => {
    targets[free[from]!] = to;
    weights[free[from]!++] = weight;
  };
  for (const [from, to, weight] of edges) {
    link(from, to, weight);
    if (to !== from) link(to, from, weight);
  }
  return { starts, targets, weights };
}

export interface WalkOptions {
  /** The chance that the walk follows an edge rather than jumps. Below 1. */
  damping?: number;
  /** How much each node attracts the jumps. By default, and if all are 0, all nodes do alike. */
  prior?: ArrayLike<number>;
}

/** The summed change in one step at which the walk counts as settled. */
const TOLERANCE = 1e-9;
const MOST_STEPS = 200;

/** Multiplies by a graph's matrix of weights: `out[to]` becomes the sum of `values[from]` × weight. */
export type Spread = (values: Float64Array, out: Float64Array) => void;

/**
 * The power method (Erkan and Radev 2004, algorithm 2): the share of its time that a random walk spends at each node.
 * The shares add up to 1. From a node without edges the walk jumps. The graph is given by each node's total outgoing
 * weight and by its `spread`, so that a similarity graph need not list its edges.
 */
export function powerMethod(outgoing: Float64Array, spread: Spread, options: WalkOptions = {}): Float64Array {
  const { damping = 0.85, prior } = options;
  const nodes = outgoing.length;
  const attraction = prior ? Float64Array.from(prior) : new Float64Array(nodes);
  const total = attraction.reduce((sum, value) => sum + value, 0);
  const jumps = attraction.map((value) => (total > 0 ? value / total : 1 / nodes));
  const shares = jumps.slice();
  const leaving = new Float64Array(nodes);
  const arriving = new Float64Array(nodes);
  for (let step = 0, change = Infinity; step < MOST_STEPS && change > TOLERANCE; step++) {
    let jumping = 1;
    for (let node = 0; node < nodes; node++) {
      const following = outgoing[node]! > 0 ? damping * shares[node]! : 0;
      leaving[node] = following && following / outgoing[node]!;
      jumping -= following;
    }
    spread(leaving, arriving.fill(0));
    change = 0;
    for (let node = 0; node < nodes; node++) {
      const share = arriving[node]! + jumping * jumps[node]!;
      change += Math.abs(share - shares[node]!);
      shares[node] = share;
    }
  }
  return shares;
}

/** The power method on a graph whose edges are listed. */
export function centrality({ starts, targets, weights }: Graph, options?: WalkOptions): Float64Array {
  const outgoing = Float64Array.from({ length: starts.length - 1 }, (_, node) =>
    weights.subarray(starts[node], starts[node + 1]).reduce((sum, weight) => sum + weight, 0),
  );
  const spread: Spread = (values, out) => {
    for (let node = 0; node < values.length; node++) {
      const value = values[node]!;
      for (let edge = starts[node]!; edge < starts[node + 1]!; edge++) out[targets[edge]!]! += value * weights[edge]!;
    }
  };
  return powerMethod(outgoing, spread, options);
}
