import { readVectors } from '../../app/formats/vectors/read.ts';
import { openVectors, type VectorRecord } from '../../app/formats/vectors/records.ts';
import { scaleToUnitLength } from '../../app/learning/embedding.ts';
import { retrofit } from '../../app/learning/retrofit.ts';
import { synonymRows } from '../../app/methods/retrofitted.ts';
import { termOf, type Lexicon } from '../../app/model/lexicon.ts';
import type { Report } from '../../app/model/progress.ts';
import { fileStream } from '../readers/streams.ts';
import { writeVectors } from './write-vectors.ts';

export interface Retrofitting {
  words: number;
  dimensions: number;
  /** The words that have a synonym with a vector. */
  moved: number;
}

async function countOf(records: AsyncIterable<VectorRecord>): Promise<number> {
  const iterator = records[Symbol.asyncIterator]();
  let count = 0;
  while (!(await iterator.next()).done) count++;
  return count;
}

/**
 * Retrofits a file of any size. Only the words that the lexicon has are held in memory; the others pass through on a
 * second reading. Every word keeps its spelling and its place, and is scaled to unit length first.
 */
export async function retrofitFile(path: string, lexicon: Lexicon, out: string, report: Report): Promise<Retrofitting> {
  const file = openVectors(await fileStream(path, report));
  const { dimensions } = file;
  let words = 0;
  const table = await readVectors(file, (word) => (words++, lexicon.conceptsOf.has(termOf(word)) ? word : null));
  if (table.limited) words = await countOf(file.records());
  scaleToUnitLength(table);
  const neighbours = synonymRows(table.words, lexicon);
  const fitted = retrofit(table, neighbours);
  const rows = new Map(table.words.map((word, row) => [word, row]));

  async function* records(): AsyncGenerator<VectorRecord> {
    for await (const { word, vector } of openVectors(await fileStream(path)).records()) {
      const row = rows.get(word);
      if (row === undefined) scaleToUnitLength({ dimensions, values: vector });
      yield { word, vector: row === undefined ? vector : fitted.subarray(row * dimensions, (row + 1) * dimensions) };
    }
  }
  await writeVectors(out, records(), { words, dimensions }, report);
  return { words, dimensions, moved: neighbours.filter(({ length }) => length > 0).length };
}
