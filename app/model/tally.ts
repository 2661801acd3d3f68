/** How often each value occurs. */
export function tally<Value extends string>(values: readonly Value[]): Partial<Record<Value, number>> {
  const groups = Map.groupBy(values, (value) => value);
  return Object.fromEntries([...groups].map(([value, { length }]) => [value, length])) as Partial<
    Record<Value, number>
  >;
}
