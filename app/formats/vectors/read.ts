import type { VectorTable } from '../../model/word-vectors.ts';
import { detached } from '../streams.ts';
import type { VectorFile } from './records.ts';

const MAX_WORDS = 200_000;
/** 160 MB as 32-bit floats. Every thread that uses the vectors holds a copy. */
const MAX_NUMBERS = 40_000_000;

/** How many words are kept in memory. Files list the commonest first, so those left out are rare. */
export function vocabularyLimit(dimensions: number): number {
  return Math.min(MAX_WORDS, Math.floor(MAX_NUMBERS / dimensions));
}

/**
 * Collects the first words of a file, up to the limit, under the spelling that `keyOf` gives them. It skips a word
 * whose key is null or already taken.
 */
export async function readVectors(
  { dimensions, records }: VectorFile,
  keyOf: (word: string) => string | null,
): Promise<VectorTable & { limited: boolean }> {
  const limit = vocabularyLimit(dimensions);
  // The system gives memory only to the part that is written.
  const values = new Float32Array(limit * dimensions);
  const words = new Set<string>();
  let limited = false;
  for await (const { word, vector } of records()) {
    const key = keyOf(word);
    if (key === null || words.has(key)) continue;
    limited = words.size === limit;
    if (limited) break;
    values.set(vector, words.size * dimensions);
    words.add(detached(key));
  }
  return { words: [...words], dimensions, values: values.subarray(0, words.size * dimensions), limited };
}
