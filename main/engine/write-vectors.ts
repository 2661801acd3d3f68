import { closeSync, fsyncSync, openSync, writeFileSync } from 'node:fs';
import type { VectorRecord } from '../../app/formats/vectors/records.ts';
import { word2vecFile } from '../../app/formats/vectors/write.ts';
import type { Report } from '../../app/model/progress.ts';

const WORDS_PER_WRITE = 2000;

/** Writes a word2vec file: binary if its name ends in .bin, and otherwise text. */
export function writeVectors(
  path: string,
  records: Iterable<VectorRecord>,
  { words, dimensions }: { words: number; dimensions: number },
  report: Report,
): void {
  const file = openSync(path, 'w');
  try {
    const pieces: Uint8Array[] = [];
    let done = 0;
    for (const piece of word2vecFile(records, { words, dimensions, binary: /\.bin$/i.test(path) })) {
      if (pieces.push(piece) < WORDS_PER_WRITE) continue;
      writeFileSync(file, Buffer.concat(pieces.splice(0)));
      report({ step: 'Writing the vectors', done: (done += WORDS_PER_WRITE), total: words });
    }
    writeFileSync(file, Buffer.concat(pieces));
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}
