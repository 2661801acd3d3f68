import { spawn, spawnSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { dispatch } from '../../../main/services/dispatch.ts';
import { followWork } from '../../../main/services/project/snapshots.ts';
import { readProjectRows } from '../../../main/store/copies.ts';
import { snapshotFolder, snapshotsIn } from '../../../main/store/snapshot-folder.ts';
import { DatabaseSync } from '../../../main/store/sqlite.ts';
import { Store } from '../../../main/store/store.ts';
import { builtCli, citespan } from '../../support/command-line.ts';
import { scratchFolder, scratchWorkspace } from '../../support/scratch.ts';
import { examplePath } from '../../support/shared-data.ts';
import { citancesOf, paperOf, topicRows } from '../../support/small-topic.ts';
import { answer, leadProject } from '../../support/team.ts';

function rowsOf(work: string, sentences = 3) {
  const paper = paperOf(
    Array.from({ length: sentences }, (_, index) => `Sentence ${index} of ${work}.`),
    work,
  );
  return topicRows(paper, citancesOf(paper, ['Quill sorts logs.']));
}

describe('opening a file', () => {
  const withSql = (sql: string) => (path: string) => {
    const database = new DatabaseSync(path);
    database.exec(sql);
    database.close();
  };
  const fromTheFuture = (path: string) => {
    new Store(path, { create: true }).close();
    withSql('PRAGMA user_version = 99')(path);
  };

  it.each([
    ['text', (path: string) => writeFileSync(path, 'Dear colleague, '.repeat(100)), 'not a Citespan project'],
    ["another program's database", withSql('CREATE TABLE songs (title)'), 'not a Citespan project'],
    ['a project of a later release', fromTheFuture, 'a newer Citespan wrote this project'],
  ])('refuses %s by name, and leaves it untouched', (_, write, cause) => {
    const path = join(scratchFolder(), 'other.citespan');
    write(path);
    const before = readFileSync(path);
    for (const open of [() => new Store(path, { create: true }), () => readProjectRows(path)]) {
      expect(open).toThrow(cause);
      expect(open).toThrow(path);
    }
    expect(readFileSync(path)).toEqual(before);
  });
});

describe('writing', () => {
  it('leaves a project at rest as exactly one file', () => {
    const { store } = scratchWorkspace();
    store.add(rowsOf('A'));
    expect(readdirSync(dirname(store.path))).toEqual(['test.citespan']);
  });

  it('adds nothing of an import that does not fit on the disk, and works again once there is room', () => {
    const { store } = scratchWorkspace();
    store.add(rowsOf('A'));
    store.all('PRAGMA max_page_count = 40');
    expect(() => store.add(rowsOf('B', 5000))).toThrow(`${store.path}: the disk is full`);
    expect(store.topicIds()).toEqual(['A']);

    store.all('PRAGMA max_page_count = 100000');
    store.add(rowsOf('B', 5000));
    expect(store.topicIds()).toEqual(['A', 'B']);
  });

  it.skipIf(process.platform === 'win32')(
    'has taken a large write back by the time it says that the disk failed',
    () => {
      const { store } = scratchWorkspace();
      store.add(rowsOf('A'));
      const before = readFileSync(store.path);
      // More than SQLite's cache, so that pages reach the file before the commit.
      const script = `import { Store } from ${JSON.stringify(new URL('../../../main/store/store.ts', import.meta.url))};
      const sources = Array.from({ length: 40 }, (_, id) => ({ id: 'pdf' + id, name: '', path: null, bytes: new Uint8Array(2e5) }));
      new Store(process.argv[1], { create: false }).add({ sources });`;
      const command = [process.execPath, '--input-type=module', '-e', script, store.path];
      const { stderr } = spawnSync('sh', ['-c', 'ulimit -f 1000; exec "$@"', 'sh', ...command], { encoding: 'utf8' });

      expect(stderr).toContain('Nothing was changed');
      expect(readdirSync(dirname(store.path))).toEqual(['test.citespan']);
      expect(readFileSync(store.path).equals(before)).toBe(true);
    },
  );

  it('refuses a file that is damaged where the command would not have looked', () => {
    const { store } = scratchWorkspace();
    store.add(rowsOf('A'));
    const [root] = store.all<{ rootpage: number }>("SELECT rootpage FROM sqlite_schema WHERE name = 'sources'");
    const copy = join(scratchFolder(), 'copy.citespan');
    writeFileSync(copy, readFileSync(store.path).fill(7, (root!.rootpage - 1) * 4096, root!.rootpage * 4096));

    expect(citespan('status', copy)).toMatchObject({ status: 1, stderr: expect.stringContaining('is damaged') });
  });

  it.skipIf(process.platform === 'win32')('says so when the file was moved away while open', () => {
    const { store } = scratchWorkspace();
    renameSync(store.path, `${store.path}.moved`);
    expect(() => store.add(rowsOf('A'))).toThrow('moved or replaced while open');
  });

  it.skipIf(process.platform === 'win32')('reads a file that it may not write, and says why it cannot save', () => {
    const path = join(scratchFolder(), 'locked.citespan');
    const writer = new Store(path, { create: true });
    writer.add(rowsOf('A'));
    writer.close();
    chmodSync(dirname(path), 0o755);
    chmodSync(path, 0o444);
    const user = process.geteuid!();
    if (user === 0) process.seteuid!('nobody'); // Root may write anything.
    try {
      const store = new Store(path, { create: false });
      expect(() => store.add(rowsOf('B'))).toThrow(`${path}: it cannot be written`);
      expect(store.topicIds()).toEqual(['A']);
      store.close();
    } finally {
      process.seteuid!(user);
    }
  });

  it('loses nothing when the command line imports during a stream of writes', async () => {
    const { store } = scratchWorkspace();
    const importing = spawn(process.execPath, [builtCli, 'import', store.path, examplePath('corpus')]);
    let written = 0;
    while (importing.exitCode === null) {
      store.add(rowsOf(`T${written++}`));
      await pause(5);
    }
    expect(importing.exitCode).toBe(0);
    expect(store.topicIds()).toHaveLength(written + 1);
  });

  it("notices another program's write, and not its own", () => {
    const { store } = scratchWorkspace();
    const before = store.outsideVersion();
    store.add(rowsOf('A'));
    expect(store.outsideVersion()).toBe(before);
    scratchWorkspace({ path: store.path }).add(rowsOf('B'));
    expect(store.outsideVersion()).not.toBe(before);
  });
});

it('takes one snapshot a day and keeps the last seven, each a whole project', () => {
  let hours = 0;
  const workspace = scratchWorkspace({ now: () => new Date(Date.UTC(2031, 0, 1, hours)) });
  for (; hours < 10 * 24; hours += 12) {
    workspace.add(rowsOf(`T${hours}`));
    followWork(workspace);
  }
  const snapshots = snapshotsIn(snapshotFolder(workspace.store.path)).filter(({ reason }) => reason === 'daily');
  expect(snapshots.map(({ at }) => new Date(at).getUTCDate())).toEqual([10, 9, 8, 7, 6, 5, 4]);
  expect(readProjectRows(snapshots[0]!.path).papers).toHaveLength(19);
});

it('takes snapshots as the work goes on, on closing and by hand, each with its count of answers', async () => {
  let minutes = 0;
  const { path } = leadProject().store;
  const workspace = scratchWorkspace({ path, annotator: 'A', now: () => new Date(Date.UTC(2031, 0, 1, 9, minutes)) });
  followWork(workspace);
  await answer(workspace, 0, [1]);
  for (minutes of [5, 10, 30]) followWork(workspace);
  await answer(workspace, 1, [2]);
  for (minutes of [31, 32]) followWork(workspace, { closing: true });
  await dispatch(workspace, 'project.snapshot', {});

  expect(snapshotsIn(snapshotFolder(path)).map(({ reason, card }) => [reason, card?.answers])).toEqual([
    ['by hand', 2],
    ['on closing', 2],
    ['during work', 1],
    ['daily', 0],
  ]);
});
