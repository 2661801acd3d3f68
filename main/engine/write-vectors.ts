import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import type { Flow } from '../../app/formats/streams.ts';
import type { VectorRecord } from '../../app/formats/vectors/records.ts';
import { word2vecFile } from '../../app/formats/vectors/write.ts';
import type { Report } from '../../app/model/progress.ts';

const WORDS_PER_REPORT = 2000;

/** Writes a word2vec file: binary if its name ends in .bin, and otherwise text. */
export async function writeVectors(
  path: string,
  records: Flow<VectorRecord>,
  { words, dimensions }: { words: number; dimensions: number },
  report: Report,
): Promise<void> {
  async function* reported(): AsyncGenerator<VectorRecord> {
    let done = 0;
    for await (const record of records) {
      if (++done % WORDS_PER_REPORT === 0) report({ step: 'Writing the vectors', done, total: words });
      yield record;
    }
  }
  await pipeline(
    word2vecFile(reported(), { words, dimensions, binary: /\.bin$/i.test(path) }),
    createWriteStream(path),
  );
}
