// The fixtures were written by the release that introduced their format. Never change them; add others for a new format.
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readHistory } from '../../app/formats/jsonl/history.ts';
import { dispatch } from '../../main/services/dispatch.ts';
import { readProjectRows } from '../../main/store/copies.ts';
import { citespanJson } from '../support/command-line.ts';
import { readFiles } from '../support/corpus-files.ts';
import { scratchFolder, scratchWorkspace } from '../support/scratch.ts';

const fixture = (name: string) => join(import.meta.dirname, 'fixtures', name);
const topic = 'Z31-0001';

function copy() {
  const path = join(scratchFolder(), 'Lab.citespan');
  copyFileSync(fixture('format-1.citespan'), path);
  return path;
}

describe('format 1', () => {
  it('opens a project with every row that its JSON Lines export holds', () => {
    const stored = readProjectRows(copy());
    const listed = readHistory('format-1.jsonl', readFileSync(fixture('format-1.jsonl'), 'utf8'));

    for (const table of ['papers', 'citances', 'revisions', 'sources'] as const) {
      expect(new Set(stored[table] as object[]), table).toEqual(new Set(listed[table] as object[]));
    }
    expect(stored.revisions).toHaveLength(25);
  });

  it('shows its answers, ruling, summaries, retrained model and experiment', async () => {
    const workspace = scratchWorkspace({ path: copy(), annotator: 'Lead' });
    const [first, second, ...rejected] = await dispatch(workspace, 'annotate.queue', { topic });
    const { active, versions } = await dispatch(workspace, 'models.state', {});
    const [run] = (await dispatch(workspace, 'experiments.overview', {})).runs;

    expect([first!.others.length, second!.own.judgement?.answer.kind, rejected]).toEqual([2, 'spans', []]);
    expect((await dispatch(workspace, 'adjudicate.cases', { topic }))[0]!.rulings).toHaveLength(1);
    expect((await dispatch(workspace, 'summary.written', { topic })).own.text).toBe('Cranes sort logs.');
    expect((await dispatch(workspace, 'summary.generated', { topic })).edits.pinned).toEqual([7]);
    expect(versions[0]).toMatchObject({ id: active, answers: 12 });
    expect(await dispatch(workspace, 'proposals.forCitance', { topic, citance: first!.citance.id })).toMatchObject({
      model: active,
      caveat: null,
    });
    expect((await dispatch(workspace, 'experiments.kept', { id: run!.id })).result.spans[0]!.name).toBe('bm25');
  });

  it('proposes with a model file, which learnt to pick from the conclusion', () => {
    const out = scratchFolder();
    citespanJson('propose', copy(), '--model', fixture('format-1.model.json'), '--out', out);
    const firstSids = [...readFiles(out)['Task1/Z31-1001.csv']!.matchAll(/<S sid=""(\d+)/g)].map(([, sid]) =>
      Number(sid),
    );

    expect(firstSids.filter((sid) => sid > 30).length).toBeGreaterThanOrEqual(10);
  });
});
