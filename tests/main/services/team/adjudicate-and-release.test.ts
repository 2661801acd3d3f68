import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { labelsFor, type LabelPolicy } from '../../../../app/history/labels.ts';
import { sidsOf } from '../../../../app/model/spans.ts';
import { dispatch } from '../../../../main/services/dispatch.ts';
import { settingsOf } from '../../../../main/services/project/settings.ts';
import { loadTopic } from '../../../../main/services/project/topics.ts';
import type { Workspace } from '../../../../main/services/workspace.ts';
import { rowsIn } from '../../../support/rows.ts';
import { scratchWorkspace } from '../../../support/scratch.ts';
import { judgementOf } from '../../../support/small-topic.ts';
import { answer, bringBack, caseAt, exported, laptop, leadProject, paper, rule, topic } from '../../../support/team.ts';

const NAMES = ['Annotator Ash', 'Annotator Birch', 'Annotator Cedar'];

/** All choose sentence 5 for the first citance, and 5, 9 and 12 for the second. */
async function team() {
  const lead = leadProject();
  const laptops = await Promise.all(NAMES.map((name) => laptop(lead, name)));
  for (const [index, one] of laptops.entries()) {
    await answer(one, 0, [5]);
    await answer(one, 1, [[5, 9, 12][index]!]);
  }
  await bringBack(lead, ...laptops);
  return { lead, laptops };
}

const sids = ({ store }: Workspace, policy: LabelPolicy) =>
  labelsFor(loadTopic(store, topic), policy).map(
    ({ answer }) => answer.kind === 'spans' && sidsOf(paper, answer.spans).join(),
  );

describe('adjudication', () => {
  it('fault 10: a ruling stays gold and is flagged when its inputs change, and all originals remain', async () => {
    const { lead, laptops } = await team();
    const originals = lead.store.revisions('judgement');
    await rule(lead, 1, [20]);
    expect(await caseAt(lead, 1)).toMatchObject({ kind: 'no-overlap', stale: false });

    await answer(laptops[1]!, 1, [5]);
    expect(await bringBack(lead, laptops[1]!)).toMatchObject({ stale: 1 });
    expect(await caseAt(lead, 1)).toMatchObject({ kind: 'partial', stale: true });
    const { files } = await exported(lead, { format: 'csv', labels: 'gold' });
    expect(files[`Task1/${topic}_gold.csv`]!.match(/log number \d+/g)).toEqual(['log number 5', 'log number 20']);
    expect(lead.store.revisions('judgement')).toEqual([...originals, expect.anything()]);
  });

  it('lets a ruling outrank single answers in training', async () => {
    const { lead } = await team();
    expect(sids(lead, { use: 'best' })).toEqual(['5', '5', '5', '5', '9', '12']);
    await rule(lead, 1, [20]);
    expect(sids(lead, { use: 'best' })).toEqual(['5', '5', '5', '20']);
  });

  it('makes no gold of a majority, and lists what is open', async () => {
    const { lead, laptops } = await team();
    await answer(laptops[1]!, 1, [5]);
    await bringBack(lead, laptops[1]!);
    const { answers, open } = await exported(lead, { format: 'csv', labels: 'gold' });
    expect(answers).toBe(1);
    expect(open.map(({ number, reason }) => `${number} ${reason}`)).toEqual(['2 disputed', '3 unanswered']);
  });

  it('sorts by kind of disagreement, accepts only the unanimous in bulk, and undoes that in one step', async () => {
    const { lead, laptops } = await team();
    await answer(laptops[0]!, 2, [7]);
    await answer(laptops[1]!, 2, [7], judgementOf(paper, [7], ['aim']));
    await bringBack(lead, ...laptops);
    const cases = async () =>
      (await dispatch(lead, 'adjudicate.cases', { topic })).map(({ kind, rulings }) => `${kind} ${rulings.length}`);

    expect(await dispatch(lead, 'adjudicate.acceptUnanimous', { topic })).toBe(1);
    expect(await cases()).toEqual(['no-overlap 0', 'facet-only 0', 'unanimous 1']);
    await dispatch(lead, 'adjudicate.revert', { topic, direction: 'undo' });
    expect(await cases()).toEqual(['no-overlap 0', 'facet-only 0', 'unanimous 0']);
    await dispatch(lead, 'adjudicate.revert', { topic, direction: 'redo' });
    expect(await cases()).toEqual(['no-overlap 0', 'facet-only 0', 'unanimous 1']);
  });

  it('keeps a citance open while two adjudicators differ', async () => {
    const { lead } = await team();
    const deputy = await laptop(lead, 'Deputy', 'assisted');
    await rule(lead, 1, [9]);
    await rule(deputy, 1, [12]);
    await bringBack(lead, deputy);
    expect((await caseAt(lead, 1))!.rulings).toHaveLength(2);
    expect(sids(lead, { use: 'gold' })).toEqual(['5']);
    await rule(lead, 1, [12]);
    expect(sids(lead, { use: 'gold' })).toEqual(['5', '12']);
  });
});

describe('a release', () => {
  const shown = { method: 'bm25', model: 'bm25', candidates: [7, 8], proposed: [7], facet: 'method' };

  async function adjudicated() {
    const { lead, laptops } = await team();
    await answer(laptops[0]!, 2, [7], { shown, note: '=Ask birch about this' });
    await bringBack(lead, laptops[0]!);
    await rule(lead, 1, [9], 'Cedar read too far.', [12]);
    await dispatch(lead, 'team.setGuidelines', { text: 'In doubt, ask Ash.', scheme: settingsOf(lead).scheme });
    return lead;
  }
  const importInto = (workspace: Workspace, chosenPath: string) =>
    dispatch(workspace, 'corpus.import', { paths: [{ chosenPath }] });

  it('gives the key to a facet that was renamed', async () => {
    const lead = leadProject();
    await answer(lead, 0, [5]);
    const facets = settingsOf(lead).scheme.facets.map((one) =>
      one.id === 'method' ? { ...one, label: 'Craft' } : one,
    );
    await dispatch(lead, 'team.setGuidelines', { text: '', scheme: { facets } });
    const { files } = await exported(lead, { format: 'release', labels: 'gold' });
    expect(files['GUIDELINES.md']).toMatch(/\| Craft +\| method +\| Method\\?_Citation /);
    expect(Object.entries(files).find(([name]) => name.endsWith('_gold.csv'))![1]).toContain('Method_Citation');
    expect(files['citances.csv']).toContain(',5,method,');
  });

  it('holds gold, each annotator, the guidelines, a data sheet and a checksum of every file', async () => {
    const { SHA256SUMS, ...files } = (await exported(await adjudicated(), { format: 'release' })).files;
    const sums = Object.entries(files).map(
      ([path, text]) => `${createHash('sha256').update(text).digest('hex')}  ${path}`,
    );
    expect(SHA256SUMS!.trimEnd().split('\n')).toEqual(sums);
    expect(Object.keys(files).filter((path) => path.startsWith('annotators/'))).toHaveLength(3);
    expect(files['GUIDELINES.md']).toContain('In doubt, ask Ash.');
    expect(files['DATASHEET.md']).toContain('| Gold by a ruling | 1 |');
    expect(files['DATASHEET.md']).toContain('| Annotator Ash | 2 | 0 | 1 | 0 |');
    expect(files['DATASHEET.md']).toContain('| Span F1, pooled | 0.50 ');
    expect(files['citances.csv']).toContain('ruling,9,method,12,Cedar read too far.');
    expect(files['answers.csv']).toContain("Annotator Ash,assisted,7,method,bm25,7,,,no,'=Ask birch");
  });

  it('names nobody under pseudonyms, not even in notes', async () => {
    const { files } = await exported(await adjudicated(), { format: 'release', pseudonyms: true });
    expect(JSON.stringify(files)).not.toMatch(/\b(?:ash|birch|cedar)\b/i);
    expect(files['citances.csv']).toMatch(/annotator\d read too far/);
  });

  it.each([false, true])('imports again unchanged, with pseudonyms: %s', async (pseudonyms) => {
    const { folder, files } = await exported(await adjudicated(), { format: 'release', pseudonyms });
    const reader = scratchWorkspace();
    expect(await importInto(reader, folder)).toMatchObject({ notices: [], added: { topics: 1, judgements: 7 } });
    expect((await exported(reader, { format: 'release' })).files).toEqual(files);
    expect(await caseAt(reader, 1)).toMatchObject({
      stale: false,
      rulings: [{ note: expect.stringContaining('far') }],
    });
  });

  it('adds nothing to the project that it came from', async () => {
    const lead = await adjudicated();
    const before = rowsIn(lead.store);
    await importInto(lead, (await exported(lead, { format: 'release' })).folder);
    expect(rowsIn(lead.store)).toEqual(before);
  });

  it('is refused if it was cut short', async () => {
    const { folder, files } = await exported(await adjudicated(), { format: 'release' });
    const name = 'citespan-release.jsonl';
    writeFileSync(join(folder, name), files[name]!.split('\n').slice(0, -2).join('\n'));
    await expect(importInto(scratchWorkspace(), folder)).rejects.toThrow(/citespan-release.jsonl.*lines are missing/);
  });

  it('does not put pseudonyms beside the real names of an earlier release', async () => {
    const lead = await adjudicated();
    const folder = { chosenPath: (await exported(lead, { format: 'release' })).folder };
    const again = dispatch(lead, 'corpus.export', { format: 'release', pseudonyms: true, folder });
    await expect(again).rejects.toThrow('Choose an empty folder');
  });
});
