import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import type { Stream } from '../../../app/formats/streams.ts';
import { openVectors } from '../../../app/formats/vectors/records.ts';
import { word2vecFile } from '../../../app/formats/vectors/write.ts';
import { fileStream } from '../../../main/readers/streams.ts';
import { hasShared, samplePath } from '../../support/shared-data.ts';
import { SAVED_AS, streamOf } from '../../support/streams.ts';

const read = async (stream: Promise<Stream>) =>
  Array.fromAsync(openVectors(await stream).records(), ({ word, vector }) => [word, ...vector]);
const ROWS = 'naïve 0.5 -1 2\nnew\u00a0york 1e-0 0 0.25 \n';
const WANTED = [
  ['naïve', 0.5, -1, 2],
  ['new\u00a0york', 1, 0, 0.25],
];

it.each(Object.entries(SAVED_AS))('reads GloVe and word2vec text saved as %s, gzipped or not', async (_, save) => {
  for (const bytes of [save(ROWS), save(`2 3\n${ROWS}`), gzipSync(save(ROWS))])
    expect(await read(streamOf(bytes))).toEqual(WANTED);
});

it.each([true, false])(
  'reads back what it writes, with binary %s, though floats hold space and newline bytes',
  async (binary) => {
    const awkward = binary ? new Float32Array(Uint8Array.of(0x20, 0x0a, 0x20, 0x3f).buffer)[0]! : 0.625;
    const records = ['naïve', '語'].map((word) => ({ word, vector: Float32Array.of(awkward, -2) }));
    const file = Buffer.concat(await Array.fromAsync(word2vecFile(records, { words: 2, dimensions: 2, binary })));

    expect(await read(streamOf(file))).toEqual(records.map(({ word, vector }) => [word, ...vector]));
  },
);

it.each([
  ['a 1 2\nb 1\n', 'lab-file, line 2: a word and 2 numbers were expected'],
  ['a 1 2\nb 1 0,5\n', 'lab-file, line 2: "0,5" is not a number'],
  ['3 2\na 1 2\n', 'it announces 3 words, but the file ends after 1'],
  ['', 'this file is empty'],
])('names the place and the cause for %j', async (text, message) => {
  await expect(read(streamOf(text))).rejects.toThrow(message);
});

it('ends no line at a separator within a word, and refuses gzip that is cut short and a line without end', async () => {
  expect(await read(streamOf('a\u2028b 1 2\r'))).toEqual([['a\u00a0b', 1, 2]]);
  await expect(read(streamOf(gzipSync(ROWS).subarray(0, -12)))).rejects.toThrow('lab-file: this gzip file is damaged');
  await expect(read(streamOf(`a 1 2\n${'word'.repeat(5e6)}`, 2 ** 16))).rejects.toThrow('line 2: this line has over');
});

describe.skipIf(!hasShared)('the public samples', () => {
  it.each([
    ['euclidean_vectors.bin', 2747, 10],
    ['lee_fasttext.vec', 1762, 10],
    ['crime-and-punishment.vec', 291, 5],
    ['test_glove.txt', 76, 50],
  ])('reads %s', async (name, words, dimensions) => {
    const rows = await read(fileStream(samplePath('vectors', name)));
    expect([rows.length, rows[0]!.length - 1]).toEqual([words, dimensions]);
  });

  it('asks for the .vec in place of a fastText model', async () => {
    await expect(read(fileStream(samplePath('vectors', 'toy-model.bin')))).rejects.toThrow('.vec');
  });
});
