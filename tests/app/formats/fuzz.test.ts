// Damaged files must be read or refused. Anything else that is thrown would reach the user as an internal error.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { readTextArticles } from '../../../app/formats/articles/read.ts';
import { readCitanceList } from '../../../app/formats/citations/citance-list.ts';
import { readRankings } from '../../../app/formats/dataset/rankings.ts';
import { decodeText } from '../../../app/formats/decode.ts';
import { readLexicon } from '../../../app/formats/lexicon/read.ts';
import { openVectors } from '../../../app/formats/vectors/records.ts';
import { randomBelow, seededRandom, type Random } from '../../../app/learning/random.ts';
import { SCISUMM_SCHEME } from '../../../app/model/facets.ts';
import { failureOf } from '../../../app/model/refusal.ts';
import { tasks as papers } from '../../../main/jobs/tasks/papers.ts';
import { unpacked, zipEntries } from '../../../main/readers/zip.ts';
import { ARTICLES } from '../../support/articles.ts';
import { csvOf, csvRow, record, TOPIC, topicFiles, type Files } from '../../support/corpus-files.ts';
import { DATA_SET, SCIFACT } from '../../support/data-sets.ts';
import { exported, imported } from '../../support/imported-files.ts';
import { LEXICONS } from '../../support/lexicons.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { examplePath } from '../../support/shared-data.ts';
import { streamOf } from '../../support/streams.ts';

const SPLINTERS = [
  '"',
  "'",
  '|',
  ',',
  '\n',
  '\r',
  '<',
  '>',
  '</S>',
  '<S sid="',
  '&#x',
  '&#1114112;',
  '[',
  '{',
  '-1',
  '1e999',
  '99999999999',
  '\0',
  '😀',
  '__proto__',
  'null',
];

function damaged(bytes: Buffer, random: Random): Buffer {
  for (let edits = 1 + randomBelow(random, 4); edits > 0; edits--) {
    const at = randomBelow(random, bytes.length + 1);
    const [before, after] = [bytes.subarray(0, at), bytes.subarray(at)];
    const kinds = [
      [before, Buffer.from(SPLINTERS[randomBelow(random, SPLINTERS.length)]!), after],
      [before, Buffer.of(randomBelow(random, 256)), after.subarray(1)],
      [before, after.subarray(randomBelow(random, 40))],
      [before, after.subarray(0, randomBelow(random, 200)), after],
      [before],
    ];
    bytes = Buffer.concat(kinds[randomBelow(random, 9) >> 1]!);
  }
  return bytes;
}

async function fuzz(content: string | Uint8Array, read: (bytes: Buffer) => unknown, runs = 200) {
  const random = seededRandom(11);
  await read(Buffer.from(content));
  const faults = [];
  for (let run = 0; run < runs; run++) {
    try {
      await read(damaged(Buffer.from(content), random));
    } catch (error) {
      if (failureOf(error).code === 'internal') faults.push(`run ${run}: ${(error as Error).stack}`);
    }
  }
  return faults.slice(0, 2);
}

describe('importing', () => {
  const corpus = topicFiles(record() + record({ 'Citance Number': '2', 'Reference Offset': "['3','4']" }));
  const inputs: Record<string, Files> = {
    corpus: { ...corpus, [`${TOPIC}_B.csv`]: csvOf(csvRow(), csvRow({ number: '2' })) },
    tac: exported(imported(corpus).store, 'tac'),
    jsonl: exported(imported(corpus).store, 'jsonl'),
  };
  for (const [format, files] of Object.entries(inputs)) {
    it.each(Object.keys(files))(`${format} with a damaged %s, and exporting what came of it`, async (name) => {
      const read = (bytes: Buffer) => exported(imported({ ...files, [name]: bytes }).store, 'corpus');
      expect(await fuzz(files[name]!, read)).toEqual([]);
    });
  }
});

it.each(Object.entries(ARTICLES))('a damaged %s', async (name, text) => {
  expect(await fuzz(text, (bytes) => readTextArticles(name, bytes, 'Y'))).toEqual([]);
});

it.each(Object.entries(LEXICONS))('a damaged lexicon as %s', async (_, text) => {
  expect(await fuzz(text, (bytes) => streamOf(bytes, 64).then(readLexicon))).toEqual([]);
});

it.each(['2 2\nab 1 2\ncd 3 4\n', '2 1\nab \0\0\0?\ncd \0\0 @\n'])('damaged vectors %j', async (text) => {
  expect(await fuzz(text, async (bytes) => Array.fromAsync(openVectors(await streamOf(bytes)).records()))).toEqual([]);
});

it.each([DATA_SET, SCIFACT].flatMap((files) => Object.keys(files).map((name) => [name, files] as const)))(
  'a damaged %s, and exporting what came of it',
  async (name, files) => {
    const read = (bytes: Buffer) => {
      const { store } = imported({ ...files, [name]: bytes });
      return (['dataset', 'scifact'] as const).map((format) => exported(store, format, { labels: 'gold' }));
    };
    expect(await fuzz(files[name], read, 150)).toEqual([]);
  },
);

it('damaged rankings', async () => {
  const text =
    '{"topic": "Z", "number": 1, "ranking": [{"sid": 7, "score": 3}, 2], "facet": "aim", "questions": {"a": "b"}}\n';
  expect(await fuzz(text, (bytes) => readRankings({ file: 'run.jsonl', bytes, notices: [] }, SCISUMM_SCHEME))).toEqual(
    [],
  );
});

it('a damaged list of citances', async () => {
  const text = 'Citing Paper;Citance\nY32;"Quill sorts; fast."\nY33;Quill dries.\n';
  expect(await fuzz(text, (bytes) => readCitanceList('list.csv', decodeText(bytes).text))).toEqual([]);
});

it('a damaged ZIP', async () => {
  const path = join(scratchFolder(), 'corpus.zip');
  const read = async (bytes: Buffer) => {
    writeFileSync(path, bytes);
    for (const { index } of await zipEntries(path)) await unpacked(path, { zip: path, index });
  };
  expect(await fuzz(zipSync({ 'a.txt': Buffer.from(record()) }, { mtime: '2031-01-01' }), read)).toEqual([]);
});

it('a damaged PDF', async () => {
  const file = join(scratchFolder(), 'paper.pdf');
  const read = (bytes: Buffer) => {
    writeFileSync(file, bytes);
    return papers.readPaper({ file, work: 'Y' }, () => undefined);
  };
  expect(
    await fuzz(readFileSync(examplePath('corpus', 'X31-1042', 'Documents_PDF', 'X32-1007.pdf')), read, 40),
  ).toEqual([]);
});
