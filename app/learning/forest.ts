import { randomBelow, type Random } from './random.ts';
import type { SparseVector } from './sparse.ts';

/** A leaf is its class. A fork sends a row to `high` if its value of `feature` exceeds `threshold`. */
export type Tree = number | [feature: number, threshold: number, low: Tree, high: Tree];

export interface Forest {
  classes: number;
  trees: Tree[];
}

export interface ForestExample {
  /** Values are above 0. Ids may be any whole numbers, such as hashes. */
  row: SparseVector;
  /** A number below `classes`. */
  label: number;
  weight: number;
}

/** A feature's values are grouped into so many quantiles, so that finding a split takes no sorting. */
const BINS = 16;
const MAX_DEPTH = 32;
/** How often a node draws other features, when none of those drawn separates its rows. */
const DRAWS = 3;

/** The examples with features numbered from 0 and values replaced by bins. Bin 0 holds the absent ones. */
interface Binned {
  names: number[];
  /** For each feature, the threshold above each bin but the last. */
  thresholds: number[][];
  rows: { features: Int32Array; bins: Uint8Array; label: number; weight: number }[];
}

function thresholdsOf(values: readonly number[]): number[] {
  const distinct = Float64Array.from(new Set(values)).sort();
  const parts = Math.min(distinct.length, BINS - 1);
  return Array.from({ length: parts }, (_, part) => {
    const above = Math.floor((part * distinct.length) / parts);
    return above === 0 ? 0 : Number(((distinct[above - 1]! + distinct[above]!) / 2).toPrecision(4));
  });
}

function binned(examples: readonly ForestExample[]): Binned {
  const columns = new Map<number, { feature: number; values: number[] }>();
  const features = examples.map(({ row }) =>
    Int32Array.from(row.ids, (name, at) => {
      if (!columns.has(name)) columns.set(name, { feature: columns.size, values: [] });
      const column = columns.get(name)!;
      column.values.push(row.values[at]!);
      return column.feature;
    }),
  );
  const thresholds = [...columns.values()].map(({ values }) => thresholdsOf(values));
  const rows = examples.map(({ row, label, weight }, index) => ({
    features: features[index]!,
    bins: Uint8Array.from(features[index]!, (feature, at) => {
      return thresholds[feature]!.findLastIndex((threshold) => row.values[at]! > threshold) + 1;
    }),
    label,
    weight,
  }));
  return { names: [...columns.keys()], thresholds, rows };
}

/** The bin above which a cut lowers Gini impurity most. `histogram` holds each bin's weight by class. */
function bestCut(histogram: Float64Array, totals: Float64Array): { bin: number; purity: number } {
  const classes = totals.length;
  const high = new Float64Array(classes);
  const best = { bin: 0, purity: 0 };
  for (let bin = BINS - 1; bin > 0; bin--) {
    let [highSum, highSquares, lowSum, lowSquares] = [0, 0, 0, 0];
    for (let label = 0; label < classes; label++) {
      const above = (high[label]! += histogram[bin * classes + label]!);
      const below = totals[label]! - above;
      highSum += above;
      highSquares += above * above;
      lowSum += below;
      lowSquares += below * below;
    }
    if (highSum < 1e-9 || lowSum < 1e-9) continue;
    const purity = highSquares / highSum + lowSquares / lowSum;
    if (purity > best.purity) Object.assign(best, { bin: bin - 1, purity });
  }
  return best;
}

/**
 * A random forest (Breiman 2001): unpruned Gini trees on bootstrap samples, each node choosing among about √(a row's
 * features) of them. Where Breiman draws features uniformly, we draw them from the node's own rows, because nearly
 * all of a text's features are absent from any one node.
 */
export function fitForest(examples: readonly ForestExample[], classes: number, size: number, random: Random): Forest {
  const { names, thresholds, rows } = binned(examples);
  type Rows = typeof rows;
  const tried = Math.ceil(Math.sqrt(rows.reduce((most, row) => Math.max(most, row.features.length), 1)));
  const slots = new Int32Array(names.length).fill(-1);
  const histograms = Array.from({ length: tried }, () => new Float64Array(BINS * classes));

  const drawSplit = (node: Rows, totals: Float64Array): { feature: number; bin: number } | null => {
    const drawn: number[] = [];
    for (let draw = 0; draw < tried; draw++) {
      const { features } = node[randomBelow(random, node.length)]!;
      const feature = features[randomBelow(random, features.length)];
      if (feature === undefined || slots[feature]! >= 0) continue;
      histograms[drawn.length]!.fill(0);
      slots[feature] = drawn.push(feature) - 1;
    }
    for (const { features, bins, label, weight } of node) {
      for (let at = 0; at < features.length; at++) {
        const slot = slots[features[at]!]!;
        if (slot >= 0) histograms[slot]![bins[at]! * classes + label]! += weight;
      }
    }
    let best = { feature: -1, bin: 0, purity: 0 };
    for (const [slot, feature] of drawn.entries()) {
      slots[feature] = -1;
      const cut = bestCut(histograms[slot]!, totals);
      if (cut.purity > best.purity) best = { feature, ...cut };
    }
    return best.purity > 0 ? best : null;
  };

  const grow = (node: Rows, depth: number): Tree => {
    const totals = new Float64Array(classes);
    for (const { label, weight } of node) totals[label]! += weight;
    const majority = totals.indexOf(Math.max(...totals));
    if (depth === MAX_DEPTH || node.every(({ label }) => label === majority)) return majority;
    let split = null;
    for (let draw = 0; draw < DRAWS && !split; draw++) split = drawSplit(node, totals);
    if (!split) return majority;
    const sides: [Rows, Rows] = [[], []];
    for (const row of node) {
      const at = row.features.indexOf(split.feature);
      sides[at >= 0 && row.bins[at]! > split.bin ? 1 : 0].push(row);
    }
    const [low, high] = [grow(sides[0], depth + 1), grow(sides[1], depth + 1)];
    return low === high ? low : [names[split.feature]!, thresholds[split.feature]![split.bin]!, low, high];
  };

  const bootstrap = (): Rows => {
    const times = new Int32Array(rows.length);
    for (let draw = 0; draw < rows.length; draw++) times[randomBelow(random, rows.length)]!++;
    return rows.flatMap((row, index) => (times[index] ? { ...row, weight: row.weight * times[index] } : []));
  };
  return { classes, trees: rows.length === 0 ? [] : Array.from({ length: size }, () => grow(bootstrap(), 0)) };
}

/** The share of the trees that vote for each class. A forest that saw no examples gives 0 to all. */
export function forestVotes({ classes, trees }: Forest, row: SparseVector): number[] {
  const values = new Map(Array.from(row.ids, (feature, at) => [feature, row.values[at]!]));
  const votes = new Array<number>(classes).fill(0);
  for (let tree of trees) {
    while (typeof tree !== 'number') tree = (values.get(tree[0]) ?? 0) > tree[1] ? tree[3] : tree[2];
    votes[tree]!++;
  }
  return votes.map((count) => count / (trees.length || 1));
}

/** Whether a value from a file is a tree that `fitForest` could have grown. */
export function isTree(value: unknown, classes: number, depth = 0): value is Tree {
  if (typeof value === 'number') return Number.isInteger(value) && value >= 0 && value < classes;
  if (!Array.isArray(value) || value.length !== 4 || depth === MAX_DEPTH) return false;
  return value.every((part, at) => (at < 2 ? Number.isFinite(part) : isTree(part, classes, depth + 1)));
}
