import type { VectorTable } from '../../model/word-vectors.ts';
import type { Flow } from '../streams.ts';
import type { VectorRecord } from './records.ts';

const DECIMALS = 1e6;

export function* recordsOf({ words, dimensions, values }: VectorTable): Generator<VectorRecord> {
  for (const [row, word] of words.entries()) {
    yield { word, vector: values.subarray(row * dimensions, (row + 1) * dimensions) };
  }
}

function binaryRecord(word: Uint8Array, vector: Float32Array): Uint8Array {
  const bytes = new Uint8Array(word.length + 4 * vector.length + 1);
  bytes.set(word);
  const view = new DataView(bytes.buffer, word.length);
  for (let index = 0; index < vector.length; index++) view.setFloat32(4 * index, vector[index]!, true);
  bytes[bytes.length - 1] = 0x0a;
  return bytes;
}

/** A file as the word2vec program writes it, in pieces. */
export async function* word2vecFile(
  records: Flow<VectorRecord>,
  { words, dimensions, binary }: { words: number; dimensions: number; binary: boolean },
): AsyncGenerator<Uint8Array> {
  const encoder = new TextEncoder();
  yield encoder.encode(`${words} ${dimensions}\n`);
  for await (const { word, vector } of records) {
    // A space would end the word. Underscores are how word2vec writes phrases.
    const start = `${word.replace(/[ \t\r\n]/g, '_') || '_'} `;
    if (binary) {
      yield binaryRecord(encoder.encode(start), vector);
    } else {
      const numbers = Array.from(vector, (value) => Math.round(value * DECIMALS) / DECIMALS);
      yield encoder.encode(`${start}${numbers.join(' ')}\n`);
    }
  }
}
