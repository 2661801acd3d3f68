/** The value with the greatest total weight. Of equals, the first to get there wins. */
export function commonest<Item, Value>(
  items: readonly Item[],
  valueOf: (item: Item) => Value,
  weightOf: (item: Item) => number = () => 1,
): Value | undefined {
  const totals = new Map<Value, number>();
  let best: Value | undefined;
  let most = 0;
  for (const item of items) {
    const value = valueOf(item);
    const total = (totals.get(value) ?? 0) + weightOf(item);
    totals.set(value, total);
    if (total > most) [best, most] = [value, total];
  }
  return best;
}
