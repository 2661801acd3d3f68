import { giveWay } from './give-way.ts';
import type { Objective } from './lbfgs.ts';
import { Matrices, rowLength } from './matrix.ts';
import type { SparseVector } from './sparse.ts';

/** One feature's value for each item of a list. */
export type Column = Float32Array | SparseVector;

interface RankedList {
  /** The dense ones come first. */
  columns: readonly Column[];
  /** The right items. Their values add up to the list's weight. */
  target: SparseVector;
}

/** Lists over the same items. The features are the `shared` columns, then each list's own. */
export interface ListGroup {
  items: number;
  /** Each feature has a second weight, which counts this much here (feature augmentation, Daumé 2007). */
  shift: number;
  shared: readonly Float32Array[];
  lists: readonly RankedList[];
}

/** The score of the places that pad a row. */
const NEVER = -1e9;

/**
 * The cross-entropy between each list's target and the softmax of its scores. It takes the features' weights, and then
 * their second weights. Fitting spends nearly all its time here.
 */
export function listwiseLoss(groups: readonly ListGroup[], features: number): Objective {
  const memory = new Matrices();
  const stored = groups.map(({ items, shift, shared, lists }) => ({
    items,
    shift,
    shared: memory.store(shared, items),
    lists: lists.map(({ columns, target }) => ({
      dense: memory.store(
        columns.filter((column) => column instanceof Float32Array),
        items,
      ),
      sparse: columns.filter((column): column is SparseVector => !(column instanceof Float32Array)),
      target,
      total: target.values.reduce((sum, value) => sum + value, 0),
    })),
  }));
  const longest = groups.reduce((most, { items }) => Math.max(most, items), 0);
  const [base, errors, allErrors] = [memory.reserve(longest), memory.reserve(longest), memory.reserve(longest)];
  const [factors, slopes, one] = [memory.reserve(features), memory.reserve(features), memory.reserve(1)];
  const { floats } = memory;
  floats[one] = 1;

  const dot = ({ ids, values }: SparseVector): number => {
    let sum = 0;
    for (let at = 0; at < ids.length; at++) sum += values[at]! * floats[errors + ids[at]!]!;
    return sum;
  };
  const add = ({ ids, values }: SparseVector, factor: number): void => {
    for (let at = 0; at < ids.length; at++) floats[errors + ids[at]!]! += factor * values[at]!;
  };

  const [weights, gradient] = [new Float64Array(features), new Float64Array(features)];

  return (point, whole) => {
    const addSlopes = (first: number, count: number): void => {
      for (let at = 0; at < count; at++) gradient[first + at]! += floats[slopes + at]!;
    };
    let loss = 0;
    for (const { items, shift, shared, lists } of stored) {
      giveWay();
      for (let at = 0; at < features; at++) weights[at] = point[at]! + shift * point[features + at]!;
      floats.set(weights, factors);
      gradient.fill(0);
      const length = rowLength(items);
      floats.fill(0, base, base + items).fill(NEVER, base + items, base + length);
      floats.fill(0, allErrors, allErrors + length);
      memory.combine(shared, factors, base);
      for (const { dense, sparse, target, total } of lists) {
        const firstSparse = shared.rows + dense.rows;
        floats.copyWithin(errors, base, base + length);
        memory.combine(dense, factors + shared.rows, errors);
        for (let at = 0; at < sparse.length; at++) add(sparse[at]!, weights[firstSparse + at]!);
        loss -= dot(target);
        loss += total * memory.softmax(errors, length, total);
        add(target, -1);
        memory.dots(dense, errors, slopes);
        addSlopes(shared.rows, dense.rows);
        for (let at = 0; at < sparse.length; at++) gradient[firstSparse + at]! += dot(sparse[at]!);
        memory.combine({ at: errors, rows: 1, length }, one, allErrors);
      }
      memory.dots(shared, allErrors, slopes);
      addSlopes(0, shared.rows);
      for (let at = 0; at < features; at++) {
        whole[at]! += gradient[at]!;
        whole[features + at]! += shift * gradient[at]!;
      }
    }
    return loss;
  };
}
