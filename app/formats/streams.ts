export interface Line {
  text: string;
  /** From 1. */
  number: number;
}

/** A file that may be far larger than memory, unpacked if it was gzipped. Each reading begins at its start. */
export interface Stream {
  name: string;
  /** Enough of the start to tell the format by, and its lines, of which the last may be cut short. */
  head: Uint8Array;
  firstLines: Line[];
  chunks(): AsyncIterable<Uint8Array>;
  /** In pieces. */
  text(): AsyncIterable<string>;
  /** Those that are not blank. */
  lines(): AsyncIterable<Line>;
}

/** A list that is at hand, or one that is being read. */
export type Flow<Item> = Iterable<Item> | AsyncIterable<Item>;

export function joinBytes(first: Uint8Array, second: Uint8Array): Uint8Array {
  if (first.length === 0) return second;
  const joined = new Uint8Array(first.length + second.length);
  joined.set(first);
  joined.set(second, first.length);
  return joined;
}

export function startsWith(bytes: Uint8Array, signature: readonly number[]): boolean {
  return signature.every((byte, index) => bytes[index] === byte);
}

/** A copy to keep. A string that was cut from a longer one holds all of that in memory. */
export function detached(text: string): string {
  return ` ${text}`.slice(1);
}
