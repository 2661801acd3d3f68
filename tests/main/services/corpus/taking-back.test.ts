import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, it, vi } from 'vitest';
import { RECORD_FILE } from '../../../../app/formats/output-record.ts';
import { dispatch } from '../../../../main/services/dispatch.ts';
import { statusOf } from '../../../../main/services/project/status.ts';
import type { Workspace } from '../../../../main/services/workspace.ts';
import { builtCli, citespan, citespanJson } from '../../../support/command-line.ts';
import { csvOf, csvRow, paperXml, record, TOPIC, topicFiles, writeFiles } from '../../../support/corpus-files.ts';
import { rowsIn } from '../../../support/rows.ts';
import { scratchFolder, scratchWorkspace } from '../../../support/scratch.ts';
import { answer, bringBack, exported, laptop, leadProject, rule, sent, topic } from '../../../support/team.ts';

const paths = (path: string) => ({ paths: [{ chosenPath: path }] });
const undo = (workspace: Workspace) => dispatch(workspace, 'corpus.undoIntake', {});

describe('an import', () => {
  it('shows whose answers it would add, and can be taken back and made again', async () => {
    const lab = scratchWorkspace();
    await dispatch(lab, 'corpus.import', paths(writeFiles(scratchFolder(), topicFiles())));
    const before = rowsIn(lab.store);
    const loose = writeFiles(scratchFolder(), { [`Task1/${TOPIC}.csv`]: csvOf(csvRow({ offset: "'7'" })) });

    const { report } = await dispatch(lab, 'corpus.previewImport', paths(loose));
    expect(report?.annotators).toEqual([{ name: 'unnamed', added: 1, changed: 0 }]);
    expect(rowsIn(lab.store)).toEqual(before);
    for (let round = 0; round < 2; round++) {
      await dispatch(lab, 'corpus.import', { ...paths(loose), annotator: 'B' });
      expect(statusOf(lab.store).annotators).toEqual(['A', 'B']);
      expect(await undo(lab)).toMatchObject({ kind: 'import', removed: { judgements: 1, topics: 0 } });
      expect(rowsIn(lab.store)).toEqual(before);
    }
    const { id } = (await dispatch(lab, 'corpus.lastIntake', {}))!;
    await dispatch(lab, 'corpus.import', { ...paths(loose), annotator: 'B' });
    await expect(dispatch(lab, 'corpus.undoIntake', { id })).rejects.toThrow('only the last one can be taken back');
    await undo(lab);
    await undo(lab);
    expect(rowsIn(lab.store)).toEqual({ papers: [], citances: [], revisions: [], sources: [] });
    await expect(undo(lab)).rejects.toThrow('no import or merge');
  });

  it("refuses a model's run wherever it lies, until someone has changed it", () => {
    const top = writeFiles(scratchFolder(), topicFiles());
    const [project, run, zip] = [join(top, 'Lab.citespan'), join(scratchFolder(), 'run'), join(top, 'run.zip')];
    citespanJson('import', project, join(top, TOPIC));
    citespanJson('propose', project, '--method', 'bm25', '--out', run);
    const table = `Task1/${TOPIC}.csv`;
    const packed = [table, RECORD_FILE].map((path) => [path, strToU8(readFileSync(join(run, path), 'utf8'))]);
    writeFileSync(zip, zipSync(Object.fromEntries(packed)));
    const refused = { status: 1, stderr: expect.stringContaining("a model's run") };
    expect(
      citespan('import', project, writeFiles(scratchFolder(), { [table]: readFileSync(join(run, table)) })),
    ).toMatchObject(refused);
    vi.stubEnv('CITESPAN_STATE', scratchFolder());
    for (const input of [run, zip]) expect(citespan('import', project, input)).toMatchObject(refused);
    vi.unstubAllEnvs();

    appendFileSync(join(run, table), `${csvRow({ number: '2' })}\n`);
    expect(citespanJson('import', project, run, '--annotator', 'B').annotators).toMatchObject([{ name: 'B' }]);
    expect(citespanJson('undo-import', project)).toMatchObject({ files: ['run'], removed: { judgements: 2 } });
  });

  it.skipIf(process.platform === 'win32')('is rolled back by Ctrl+C while it writes', async () => {
    const top = writeFiles(scratchFolder(), topicFiles());
    const project = join(top, 'Lab.citespan');
    citespanJson('import', project, join(top, TOPIC));
    const many = Array.from({ length: 300 }, (_, n) => [
      [`T${n}/Reference_XML/T${n}.xml`, paperXml()],
      [`T${n}/annotation/T${n}.annv3.txt`, record({ 'Reference Article': `T${n}.xml` })],
    ]);
    const child = spawn(process.execPath, [
      builtCli,
      'import',
      project,
      writeFiles(scratchFolder(), Object.fromEntries(many.flat())),
    ]);
    while (!existsSync(`${project}-journal`) && child.exitCode === null) await setTimeout(1);
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([1, null]);
    expect(citespanJson('status', project).topics).toBe(1);
  });
});

it('takes back a merge here alone, and not once a ruling rests on it', async () => {
  const lead = leadProject();
  const a = await laptop(lead, 'A');
  await answer(a, 0, [3]);
  await bringBack(lead, a);
  await answer(lead, 1, [4]);
  await undo(lead);
  expect(statusOf(lead.store).annotators).toEqual(['Lead']);
  await bringBack(a, lead);
  expect(statusOf(a.store).annotators).toEqual(['A', 'Lead']);

  await bringBack(lead, a);
  await rule(lead, 0, [3]);
  await expect(undo(lead)).rejects.toThrow(`1 ruling by Lead in ${topic}`);
  expect(statusOf(lead.store).annotators).toEqual(['A', 'Lead']);
});

describe('a topic', () => {
  it('is removed and brought back whole', async () => {
    const lead = leadProject();
    await answer(lead, 0, [3]);
    const before = rowsIn(lead.store);
    const removed = await dispatch(lead, 'project.removeTopic', { topic });
    expect([removed.answers, rowsIn(lead.store).papers]).toEqual([1, []]);
    expect(readFileSync(await sent(lead), 'latin1')).not.toContain(topic);
    await dispatch(lead, 'project.restoreTopic', { id: removed.id });
    expect(rowsIn(lead.store)).toEqual(before);
  });

  it('keeps its answers, rulings and undo under a new id and title, unless it is handed out', async () => {
    const lead = leadProject();
    await answer(lead, 0, [3]);
    await rule(lead, 0, [4]);
    const before = await exported(lead, { format: 'csv', labels: 'agreed' });
    await dispatch(lead, 'project.renameTopic', { topic, id: 'quill', title: 'Sorting' });
    expect(await dispatch(lead, 'project.topics', {})).toMatchObject([
      { id: 'quill', title: 'Sorting', answered: 1, flagged: 0 },
    ]);
    const after = await exported(lead, { format: 'csv', labels: 'agreed' });
    expect(JSON.stringify(after.files)).toBe(JSON.stringify(before.files).replaceAll(topic, 'quill'));

    await sent(lead, { for: 'A', mode: 'blind' });
    await expect(dispatch(lead, 'project.renameTopic', { topic: 'quill', id: 'q', title: '' })).rejects.toThrow(
      'handed out',
    );
  });
});
