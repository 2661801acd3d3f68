import { spawnSync } from 'node:child_process';
import fs, { cpSync, existsSync, linkSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it, onTestFinished } from 'vitest';
import { RECORD_FILE } from '../../../app/formats/output-record.ts';
import { dispatch } from '../../../main/services/dispatch.ts';
import { writeIntoFolder, writeText, type Destination } from '../../../main/services/outputs/write.ts';
import type { Workspace } from '../../../main/services/workspace.ts';
import { citespan, citespanJson } from '../../support/command-line.ts';
import { csvOf, csvRow, readFiles, TOPIC, topicFiles, writeFiles } from '../../support/corpus-files.ts';
import { scratchFolder, scratchWorkspace } from '../../support/scratch.ts';
import { answer, leadProject, mergeFiles, sent } from '../../support/team.ts';

const write = (path: string, files: Record<string, string>, rest: Partial<Destination> = {}) =>
  writeIntoFolder(scratchWorkspace(), { path, by: 'test', ...rest }, (draft) =>
    draft.add(new Map(Object.entries(files))),
  );
const exportTo = (workspace: Workspace, chosenPath: string, choice: object = {}) =>
  dispatch(workspace, 'corpus.export', { format: 'csv', ...choice, folder: { chosenPath } });

describe('writing into a folder', () => {
  it('refuses a name that leads outside it, and writes none of the files', async () => {
    const folder = scratchFolder();
    await expect(write(join(folder, 'out'), { 'a.csv': 'a', '../b.csv': 'b' })).rejects.toThrow('leads outside');
    expect(readdirSync(folder)).toEqual([]);
  });

  it('replaces its own files without a word, and keeps one that someone has changed', async () => {
    const folder = scratchFolder();
    await write(folder, { 'Task1/a.csv': 'first', 'Task1/b.csv': 'first' });
    expect((await write(folder, { 'Task1/a.csv': 'second', 'Task1/b.csv': 'second' })).warnings).toEqual([]);

    writeFileSync(join(folder, 'Task1/b.csv'), 'corrected');
    const { warnings } = await write(folder, { 'Task1/a.csv': 'third', 'Task1/b.csv': 'third' });
    expect(readFileSync(/kept as (.+)\.$/.exec(warnings[0]!)![1]!, 'utf8')).toBe('corrected');
    expect(readFiles(join(folder, 'Task1'))).toEqual({ 'a.csv': 'third', 'b.csv': 'third' });
  });

  it('asks before it replaces a file of someone else, when the window wants that', async () => {
    const folder = writeFiles(scratchFolder(), { 'a.csv': 'mine' });
    await expect(write(folder, { 'a.csv': 'new' }, { ask: true })).rejects.toMatchObject({ code: 'would-replace' });
    expect(readdirSync(folder)).toEqual(['a.csv']);
  });

  it('removes only those of its earlier files that are unchanged', async () => {
    const folder = scratchFolder();
    await write(folder, { 'Task1/a.csv': 'a', 'Task1/b.csv': 'b' });
    await write(folder, { 'Task1/run.csv': 'run' }, { by: 'another command' });
    writeFileSync(join(folder, 'Task1/b.csv'), 'corrected');
    const { warnings } = await write(folder, { 'Task1/c.csv': 'c' }, { whole: true });
    expect(Object.keys(readFiles(join(folder, 'Task1')))).toEqual(['b.csv', 'c.csv', 'run.csv']);
    expect(warnings).toEqual([expect.stringContaining('removed: Task1/a.csv'), expect.stringContaining('Task1/b.csv')]);
  });

  it('believes no record that reaches outside the folder', async () => {
    const [top, other] = [scratchFolder(), scratchFolder()];
    await write(top, { 'thesis.txt': 'years of work' });
    const record = readFileSync(join(top, RECORD_FILE), 'utf8');
    writeFiles(top, { [`out/${RECORD_FILE}`]: record.replace('thesis', '../thesis') });
    writeFiles(other, { [RECORD_FILE]: record.replace('thesis', 'link/thesis') });
    symlinkSync(top, join(other, 'link'));
    for (const folder of [join(top, 'out'), other]) await write(folder, { 'a.csv': 'a' }, { whole: true });
    expect(existsSync(join(top, 'thesis.txt'))).toBe(true);
  });

  it('changes nothing, and names the file, when a name is too long', async () => {
    const folder = scratchFolder();
    await write(folder, { 'a.csv': 'old' });
    const long = `Task1/${'x'.repeat(270)}.csv`;
    await expect(write(folder, { 'a.csv': 'new', [long]: 'new' })).rejects.toMatchObject({ path: join(folder, long) });
    expect([readdirSync(folder), readFiles(folder)]).toEqual([[RECORD_FILE, 'a.csv'], { 'a.csv': 'old' }]);
  });

  it('takes every move back when a spreadsheet holds one of the files', async () => {
    const folder = writeFiles(scratchFolder(), { 'a.csv': 'mine' });
    await write(folder, { 'b.csv': 'old', 'c.csv': 'old' });
    const { renameSync } = fs;
    onTestFinished(() => (Object.assign(fs, { renameSync }), syncBuiltinESMExports()));
    fs.renameSync = (from, to) => {
      if (from === join(folder, 'c.csv')) throw Object.assign(new Error('locked'), { code: 'EBUSY' });
      renameSync(from, to);
    };
    syncBuiltinESMExports();

    const writing = write(folder, { 'a.csv': 'new', 'b.csv': 'new', 'c.csv': 'new' });
    await expect(writing).rejects.toMatchObject({ path: join(folder, 'c.csv') });
    expect(readFiles(folder)).toEqual({ 'a.csv': 'mine', 'b.csv': 'old', 'c.csv': 'old' });
    expect(readdirSync(folder)).toEqual([RECORD_FILE, 'a.csv', 'b.csv', 'c.csv']);
  });

  it('puts back what a killed run had moved, and clears its staging folder', async () => {
    const folder = writeFiles(scratchFolder(), { 'a.csv': 'mine', 'b.csv': 'mine too' });
    const service = (path: string) =>
      JSON.stringify(pathToFileURL(join(import.meta.dirname, '../../../main/services', path)));
    const script = `
      import fs from 'node:fs';
      import { syncBuiltinESMExports } from 'node:module';
      const { renameSync } = fs;
      let moves = 0;
      fs.renameSync = (from, to) => (++moves > 3 ? process.kill(process.pid, 'SIGKILL') : renameSync(from, to));
      syncBuiltinESMExports();
      const { Workspace } = await import(${service('workspace.ts')});
      const { writeIntoFolder } = await import(${service('outputs/write.ts')});
      await writeIntoFolder(new Workspace(), { path: process.argv[1], by: 'test' }, (draft) =>
        draft.add(new Map([['a.csv', 'new'], ['b.csv', 'new']])));`;
    spawnSync(process.execPath, ['--input-type=module', '-e', script, folder]);
    expect(readFileSync(join(folder, 'a.csv'), 'utf8')).toBe('new');

    await write(folder, { 'c.csv': 'c' });
    expect(readFiles(folder)).toEqual({ 'a.csv': 'mine', 'b.csv': 'mine too', 'c.csv': 'c' });
  });
});

describe('an output is never written over', () => {
  it('the open project, under any of its names, or another project', async () => {
    const lead = leadProject();
    const link = join(scratchFolder(), 'link');
    linkSync(lead.store.path, link);
    await expect(writeText(lead, link, 'text')).rejects.toThrow('the project itself');
    await expect(writeText(lead, await sent(lead), 'text')).rejects.toThrow('this is a project');
  });

  it('an input of the command', () => {
    const top = scratchFolder();
    const corpus = writeFiles(join(top, 'corpus'), topicFiles());
    const work = writeFiles(join(top, 'work'), { [`Task1/${TOPIC}.csv`]: csvOf(csvRow({ offset: "'7'" })) });
    const project = join(top, 'Lab.citespan');
    citespanJson('import', project, corpus);
    const before = readFiles(top);

    for (const command of [
      ['train', project, '--out', project],
      ['train', corpus, '--out', join(corpus, TOPIC, 'annotation', `${TOPIC}.annv3.txt`)],
      ['propose', corpus, work, '--out', work],
      ['propose', corpus, join(work, 'Task1'), '--out', work],
    ]) {
      expect(citespan(...command), command.join(' ')).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('an input of this command'),
      });
    }
    expect(readFiles(top)).toEqual(before);
  });

  it("the folder that the project's corpus came from, though an export may be imported and made again", async () => {
    const top = writeFiles(scratchFolder(), {});
    const corpus = writeFiles(join(top, 'corpus'), topicFiles());
    const lead = scratchWorkspace();
    await dispatch(lead, 'corpus.import', { paths: [{ chosenPath: join(corpus, TOPIC) }] });
    await expect(exportTo(lead, corpus, { format: 'corpus' })).rejects.toThrow('corpus came from');
    expect(readFiles(corpus)).toEqual(topicFiles());

    await exportTo(lead, join(top, 'out'), { format: 'corpus' });
    await dispatch(lead, 'corpus.import', { paths: [{ chosenPath: join(top, 'out') }] });
    expect((await exportTo(lead, join(top, 'out'), { format: 'corpus' })).warnings).toEqual([]);
  });

  it('a batch that has gained answers, until they are merged', async () => {
    const lead = leadProject();
    const batch = { for: 'A', mode: 'blind' as const, topics: lead.store.topicIds() };
    const path = await sent(lead, batch);
    const again = () => dispatch(lead, 'team.share', { out: { chosenPath: path }, pdfs: false, batch });
    expect((await again()).warnings).toEqual([]);

    const annotator = scratchWorkspace({ path });
    await answer(annotator, 0, [5]);
    await annotator.close();
    await expect(again()).rejects.toThrow(/1 answer by A in Z31-0001\. Merge it first/);
    await mergeFiles(lead, path);
    expect((await again()).warnings).toEqual([expect.stringContaining('is kept as')]);
  });
});

it('leaves original gold files where they are, although an export would give them the same names', async () => {
  const lead = leadProject();
  for (const annotator of ['A', 'B']) await answer(Object.assign(lead, { annotator }), 0, [5]);
  const [earlier, folder] = [scratchFolder(), scratchFolder()];
  await exportTo(lead, earlier);
  cpSync(join(earlier, 'Task1'), join(folder, 'Task1'), { recursive: true });

  for (const annotator of ['A', 'B']) await exportTo(lead, folder, { annotator });
  expect(readFiles(folder)).toEqual(readFiles(earlier));
});

it('refuses a release under pseudonyms in a folder that holds an earlier export', async () => {
  const lead = leadProject();
  await answer(lead, 0, [5]);
  const [used, own] = [scratchFolder(), scratchFolder()];
  await exportTo(lead, used);
  const release = { format: 'release', pseudonyms: true };
  await expect(exportTo(lead, used, release)).rejects.toThrow(/Task1.*Lead\.csv.*Choose an empty folder/);

  await exportTo(lead, own, release);
  expect((await exportTo(lead, own, release)).warnings).toEqual([]);
});
