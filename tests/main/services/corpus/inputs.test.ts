import { existsSync, readdirSync, readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { LIMITS } from '../../../../app/formats/limits.ts';
import { referencePaper } from '../../../../main/services/project/topics.ts';
import { Store } from '../../../../main/store/store.ts';
import { citespan, citespanJson } from '../../../support/command-line.ts';
import {
  paperXml,
  readFiles,
  record,
  TOPIC,
  topicFiles,
  writeFiles,
  type Files,
} from '../../../support/corpus-files.ts';
import { recordsOf } from '../../../support/imported-files.ts';
import { inventedTopic, rowsOf, answeredFrom } from '../../../support/invented-topics.ts';
import { scratchFolder } from '../../../support/scratch.ts';
import { corpusPath, hasShared } from '../../../support/shared-data.ts';

const zipped = (files: Files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, content]) => [name, Buffer.from(content)])));
const PAPER = `${TOPIC}/Reference_XML/${TOPIC}.xml`;

function refusalOf(folder: string, input: string) {
  const { status, stderr } = citespan('import', join(folder, 'Lab.citespan'), join(folder, input), '--strict');
  expect(status).toBe(1);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(existsSync(join(folder, 'Lab.citespan'))).toBe(false);
  return stderr;
}

describe('past a limit, the import is refused and no project is left', () => {
  it('a file that is too large', () => {
    const folder = writeFiles(scratchFolder(), topicFiles());
    truncateSync(join(folder, PAPER), LIMITS.textBytes + 1);
    expect(refusalOf(folder, TOPIC)).toMatch(/Z31-0001\.xml.*limit of 32 MB/);
  });

  it('a ZIP entry that unpacks to too much', () => {
    const bomb = zipped({ ...topicFiles(), [PAPER]: new Uint8Array(LIMITS.textBytes + 1) });
    expect(refusalOf(writeFiles(scratchFolder(), { 'bomb.zip': bomb }), 'bomb.zip')).toMatch(/limit of 32 MB/);
  });

  it('too many sentences', () => {
    const folder = writeFiles(scratchFolder(), topicFiles(record(), paperXml(LIMITS.sentences + 1)));
    expect(refusalOf(folder, TOPIC)).toMatch(/limit of 100,000 sentences/);
  });

  it('folders that are nested too deeply', () => {
    const folder = writeFiles(scratchFolder(), { [`${'a/'.repeat(LIMITS.folderDepth + 2)}x.xml`]: paperXml() });
    expect(refusalOf(folder, 'a')).toMatch(/levels of folders/);
  });
});

describe('nothing is written outside the folder that was chosen', () => {
  it('for a ZIP whose entries lead upwards', () => {
    const climbing = Object.entries(topicFiles()).map(([name, content]) => [`../../${name}`, content]);
    const top = scratchFolder();
    const folder = writeFiles(join(top, 'a', 'b'), { 'corpus.zip': zipped(Object.fromEntries(climbing)) });
    citespan('import', join(folder, 'Lab.citespan'), join(folder, 'corpus.zip'));

    expect(Object.keys(readFiles(top)).filter((path) => !/^a\/b\/(?:corpus\.zip|Lab\.citespan)$/.test(path))).toEqual(
      [],
    );
  });

  it.each(['csv', 'corpus', 'tac', 'release'])('for a topic and an annotator named like paths, as %s', (format) => {
    const top = scratchFolder();
    const project = join(top, 'Lab.citespan');
    const topic = answeredFrom('Approach', inventedTopic(1));
    const rows = JSON.stringify(rowsOf(topic))
      .replaceAll(topic.id, '../../up')
      .replaceAll('"author":"A"', '"author":"../../who"');
    const store = new Store(project, { create: true });
    store.add(JSON.parse(rows));
    store.close();
    citespanJson('export', project, '--format', format, '--out', join(top, 'a', 'b', 'out'));

    expect(Object.keys(readFiles(top)).filter((path) => !path.startsWith('a/b/out/'))).toEqual(['Lab.citespan']);
    expect(readdirSync(join(top, 'a', 'b', 'out'))).not.toEqual([]);
  });
});

it.skipIf(!hasShared)('imports Training-Set-2018 whole, once, without its PDFs, and exports all 753 answers', () => {
  const folder = scratchFolder();
  const [project, copy] = ['Lab', 'Copy'].map((name) => join(folder, `${name}.citespan`)) as [string, string];
  for (let time = 0; time < 2; time++) {
    citespanJson('import', project, corpusPath('Training-Set-2018'));
    expect(citespanJson('status', project)).toMatchObject({ topics: 40, judgements: 753 });
  }
  citespanJson('export', project, '--format', 'corpus', '--out', join(folder, 'out'));
  citespanJson('import', copy, join(folder, 'out'));
  const [first, second] = [project, copy].map((path) => new Store(path, { create: false })) as [Store, Store];
  const counts = parse<Record<string, string>>(readFileSync(corpusPath('counts.tsv')), {
    columns: true,
    delimiter: '\t',
  });

  for (const { topic, s_elements: sentences } of counts.filter(({ set }) => set === 'Training-Set-2018')) {
    expect(referencePaper(first, topic!).sentences, topic).toHaveLength(Number(sentences));
  }
  expect(recordsOf(second)).toEqual(recordsOf(first));
  expect(first.all("SELECT name FROM sources WHERE name LIKE '%.pdf' AND bytes IS NOT NULL")).toEqual([]);
  for (const store of [first, second]) store.close();
});
