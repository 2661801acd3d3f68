// Weights and papers are too large to send with every task. A task may give keys for such fields of its input, and the
// thread then keeps their values until a task names others for the same field. The lane knows what each thread has,
// so nothing is ever asked for twice, and a task sees only plain input: the same objects as long as the keys stay.

/** For a field that is a list, a key for each of its items. */
export type Keys<Input = Record<string, unknown>> = { [Field in keyof Input]?: string | readonly string[] };

export interface Parcel {
  /** Without the values that the thread has. */
  input: unknown;
  keys?: Keys;
}

/** By field and key. */
export type Kept<Value> = Map<string, Map<string, Value>>;

/** Passes each value that has a key through `swap`, and has `kept` hold just those keys. */
function exchanged<Value>(
  { input, keys }: Parcel,
  kept: Kept<Value>,
  swap: (value: unknown, known: Value | undefined) => [passed: unknown, kept: Value],
): unknown {
  if (!keys) return input;
  const fields = { ...(input as Record<string, unknown>) };
  for (const [field, named = []] of Object.entries(keys)) {
    const [before, after] = [kept.get(field), new Map<string, Value>()];
    const one = (key: string, value: unknown): unknown => {
      const [passed, keep] = swap(value, before?.get(key));
      after.set(key, keep);
      return passed;
    };
    const value = fields[field];
    fields[field] =
      typeof named === 'string' ? one(named, value) : named.map((key, at) => one(key, (value as unknown[])[at]));
    kept.set(field, after);
  }
  return fields;
}

/** On the lane's side: the input to send to a thread that has `sent`. */
export function packed(parcel: Parcel, sent: Kept<true>): unknown {
  return exchanged<true>(parcel, sent, (value, known) => [known ? null : value, true]);
}

/** On the thread's side: the whole input. */
export function unpacked(parcel: Parcel, kept: Kept<unknown>): unknown {
  return exchanged(parcel, kept, (value, known = value) => [known, known]);
}
