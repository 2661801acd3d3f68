import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { copyFileSync, existsSync, mkdirSync, watch, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as pause } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../app/learning/random.ts';
import { readProjectRows } from '../../main/store/copies.ts';
import { Store } from '../../main/store/store.ts';
import { writeInventedProject } from '../../scripts/bench/invented-topics.ts';
import { citespan } from '../support/command-line.ts';
import { scratchFolder } from '../support/scratch.ts';
import { citancesOf, judgementOf, paperOf, topicRows } from '../support/small-topic.ts';

const KILLS = 100;
const ARRIVING = { topics: 5, sentences: 200, citances: 10 };
const paper = paperOf(['Sorting logs', 'We sort logs.', 'Cranes help.'], 'OWN');
const citances = citancesOf(paper, ['Quill sorts logs.']);

/** Each answer supersedes the one before, and all must stay. */
function saves(count: number) {
  const ids = Array.from({ length: count }, () => randomUUID());
  return ids.map((id, index) => {
    const parents = ids.slice(Math.max(0, index - 1), index);
    const judgement = judgementOf(paper, [1 + (index % 2)]);
    return { id, name: 'annotate.save', input: { id, topic: 'OWN', citance: citances[0]!.id, parents, judgement } };
  });
}

/** A project to work on, and for each kind of work the calls: a save, the work itself, and more saves. */
async function prepare(folder: string) {
  const [project, other, corpus] = ['own.citespan', 'other.citespan', 'corpus'].map((name) => join(folder, name));
  const store = new Store(project!, { create: true });
  store.add(topicRows(paper, citances));
  store.close();
  await writeInventedProject(other!, ARRIVING);
  expect(citespan('export', other!, '--format', 'corpus', '--out', corpus!).status).toBe(0);

  const kinds = [
    [],
    [{ id: 'arrival', name: 'corpus.import', input: { paths: [{ chosenPath: corpus }] } }],
    [{ id: 'arrival', name: 'team.merge', input: { files: [{ chosenPath: other }] } }],
  ];
  const callFiles = kinds.map((work, kind) => {
    const file = join(folder, `calls-${kind}.json`);
    writeFileSync(file, JSON.stringify(saves(200).toSpliced(1, 0, ...(work as never[]))));
    return file;
  });
  return { project: project!, callFiles };
}

/** Kills the work some time after its first answer, or after its next write begins. Gives the acknowledged ids. */
async function killDuring(path: string, calls: string, { atWrite, afterMs }: { atWrite: boolean; afterMs: number }) {
  const script = join(import.meta.dirname, '..', 'support', 'busy-project.ts');
  const child = spawn(process.execPath, [script, path, calls], { stdio: ['ignore', 'pipe', 'inherit'] });
  const closed = once(child, 'close');
  const acknowledged: string[] = [];
  const lines = createInterface(child.stdout).on('line', (id) => acknowledged.push(id));
  const watcher = watch(dirname(path));
  await Promise.race([once(lines, 'line'), closed]);
  if (atWrite) await Promise.race([once(watcher, 'change'), pause(2000)]);
  watcher.close();
  if (afterMs >= 1) await pause(afterMs);
  child.kill('SIGKILL');
  expect((await closed)[1]).toBe('SIGKILL');
  return acknowledged;
}

describe('promise 1: an answer shown as saved survives a crash', () => {
  it(`opens whole, with every acknowledged answer, after each of ${KILLS} kills in saves, imports and merges`, async () => {
    const folder = scratchFolder();
    const { project, callFiles } = await prepare(folder);
    const random = seededRandom(7);
    const seen = new Set<string>();
    for (let kill = 0; kill < KILLS; kill++) {
      const path = join(folder, String(kill), 'Lab.citespan');
      mkdirSync(dirname(path));
      copyFileSync(project, path);
      const atWrite = random() < 0.6;
      const moment = { atWrite, afterMs: random() ** 2 * (atWrite ? 30 : 400) };
      const acknowledged = await killDuring(path, callFiles[kill % callFiles.length]!, moment);
      if (existsSync(`${path}-journal`)) seen.add('inside a transaction');

      // The first program to meet the file may be the window, or a command that only reads it.
      if (kill % 2) new Store(path, { create: false }).close();
      const rows = readProjectRows(path);
      expect(rows.revisions.map(({ id }) => id)).toEqual(
        expect.arrayContaining(acknowledged.filter((id) => id !== 'arrival')),
      );
      const arrived = acknowledged.includes('arrival') || rows.papers.length > 1 ? ARRIVING.topics : 0;
      expect([rows.papers.length, rows.citances.length]).toEqual([1 + arrived, 1 + arrived * ARRIVING.citances]);
      seen.add(arrived ? 'after an arrival' : 'before one');
    }
    expect([...seen].sort()).toEqual(['after an arrival', 'before one', 'inside a transaction']);
  });
});
