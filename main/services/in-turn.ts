import { CORES } from '../jobs/pool.ts';

/** Works on a few items at a time, and gives the results in order. So only those few are ever in memory. */
export async function* inTurn<Item, Result>(
  items: Iterable<Item>,
  work: (item: Item) => Promise<Result>,
): AsyncGenerator<Result> {
  const running: Promise<Result>[] = [];
  for (const item of items) {
    const result = work(item);
    // It is awaited in its turn, unless an earlier one has failed.
    result.catch(() => undefined);
    // Twice the cores keep each busy while a slow item holds up the order.
    if (running.push(result) >= 2 * CORES) yield await running.shift()!;
  }
  for (const result of running) yield await result;
}
