import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import type { Source } from '../../../app/formats/streams.ts';
import { openVectors } from '../../../app/formats/vectors/records.ts';
import { word2vecFile } from '../../../app/formats/vectors/write.ts';
import { fileSource } from '../../../main/readers/file-source.ts';
import { hasShared, samplePath } from '../../support/shared-data.ts';
import { SAVED_AS, sourceOf } from '../../support/sources.ts';

const read = (source: Source) => [...openVectors(source).records()].map(({ word, vector }) => [word, ...vector]);
const ROWS = 'naïve 0.5 -1 2\nnew\u00a0york 1e-0 0 0.25 \n';
const WANTED = [
  ['naïve', 0.5, -1, 2],
  ['new\u00a0york', 1, 0, 0.25],
];

it.each(Object.entries(SAVED_AS))('reads GloVe and word2vec text saved as %s, gzipped or not', (_, save) => {
  for (const bytes of [save(ROWS), save(`2 3\n${ROWS}`), gzipSync(save(ROWS))])
    expect(read(sourceOf(bytes))).toEqual(WANTED);
});

it.each([true, false])(
  'reads back what it writes, with binary %s, though floats hold space and newline bytes',
  (binary) => {
    const awkward = binary ? new Float32Array(Uint8Array.of(0x20, 0x0a, 0x20, 0x3f).buffer)[0]! : 0.625;
    const records = ['naïve', '語'].map((word) => ({ word, vector: Float32Array.of(awkward, -2) }));
    const file = Buffer.concat([...word2vecFile(records, { words: 2, dimensions: 2, binary })]);

    expect(read(sourceOf(file))).toEqual(records.map(({ word, vector }) => [word, ...vector]));
  },
);

it.each([
  ['a 1 2\nb 1\n', 'lab-file, line 2: a word and 2 numbers were expected'],
  ['a 1 2\nb 1 0,5\n', 'lab-file, line 2: "0,5" is not a number'],
  ['3 2\na 1 2\n', 'it announces 3 words, but the file ends after 1'],
  ['', 'this file is empty'],
])('names the place and the cause for %j', (text, message) => {
  expect(() => read(sourceOf(text))).toThrow(message);
});

describe.skipIf(!hasShared)('the public samples', () => {
  it.each([
    ['euclidean_vectors.bin', 2747, 10],
    ['lee_fasttext.vec', 1762, 10],
    ['crime-and-punishment.vec', 291, 5],
    ['test_glove.txt', 76, 50],
  ])('reads %s', (name, words, dimensions) => {
    const rows = read(fileSource(samplePath('vectors', name)));
    expect([rows.length, rows[0]!.length - 1]).toEqual([words, dimensions]);
  });

  it('asks for the .vec in place of a fastText model', () => {
    expect(() => read(fileSource(samplePath('vectors', 'toy-model.bin')))).toThrow('.vec');
  });
});
