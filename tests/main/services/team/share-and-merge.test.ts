import { createHash } from 'node:crypto';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { labelsFor } from '../../../../app/history/labels.ts';
import { TAC_SCHEME } from '../../../../app/model/facets.ts';
import { dispatch } from '../../../../main/services/dispatch.ts';
import { settingsOf, steeringPolicy } from '../../../../main/services/project/settings.ts';
import { loadTopic } from '../../../../main/services/project/topics.ts';
import type { Workspace } from '../../../../main/services/workspace.ts';
import { DatabaseSync } from '../../../../main/store/sqlite.ts';
import { scratchFolder, scratchWorkspace } from '../../../support/scratch.ts';
import {
  answer,
  bringBack,
  citances,
  laptop,
  leadProject,
  mergeFiles,
  rule,
  sent,
  topic,
} from '../../../support/team.ts';

const overview = (workspace: Workspace) => dispatch(workspace, 'team.overview', {});
const counted = ({ store }: Workspace) => labelsFor(loadTopic(store, topic), { use: 'answers' });

describe('a batch', () => {
  async function answered() {
    const lead = leadProject();
    for (const name of ['Annotator Y', 'Annotator Z']) {
      lead.annotator = name;
      await answer(lead, 0, [5], { note: `A note of ${name}` });
    }
    lead.annotator = 'Lead';
    await rule(lead, 0, [6], 'The reason for the ruling');
    return lead;
  }

  it.each(['blind', 'reveal'] as const)("in %s mode holds nothing of anyone else's answers", async (mode) => {
    const bytes = readFileSync(await sent(await answered(), { for: 'Annotator Y', mode }));
    expect(bytes.includes('A note of Annotator Y')).toBe(true);
    expect(bytes.includes('Annotator Z')).toBe(false);
    expect(bytes.includes('The reason for the ruling')).toBe(false);
  });

  it('carries the guidelines, the facets and the mode, none of which its annotator can change', async () => {
    const lead = leadProject();
    await dispatch(lead, 'team.setGuidelines', { text: 'Pick one sentence.', scheme: TAC_SCHEME });
    const batch = await laptop(lead, 'A');
    const settings = { mode: 'blind', batchFor: 'A', guidelines: 'Pick one sentence.', scheme: TAC_SCHEME };
    expect(settingsOf(batch)).toMatchObject(settings);
    await expect(dispatch(batch, 'team.setMode', { annotator: 'A', mode: 'assisted' })).rejects.toThrow('is a batch');
    await expect(dispatch(batch, 'team.agreement', {})).rejects.toThrow('only assisted mode');
    expect(await dispatch(batch, 'proposals.forCitance', { topic, citance: citances[0]!.id })).toBeNull();

    await bringBack(lead, batch);
    expect(settingsOf(lead)).toMatchObject({ mode: 'assisted', batchFor: null });
  });

  it("lets other people's answers steer proposals only if the lead chooses that", async () => {
    const lead = await answered();
    const steering = async () => {
      const batch = await laptop(lead, 'New', 'assisted');
      return labelsFor(loadTopic(batch.store, topic), steeringPolicy(batch));
    };
    expect(await steering()).toEqual([]);
    await dispatch(lead, 'team.setSteering', { learnFromOthers: true });
    expect(await steering()).toMatchObject([{ source: 'ruling' }]);
  });

  it('is never written over the project itself', async () => {
    const lead = leadProject();
    const out = { chosenPath: lead.store.path };
    await expect(dispatch(lead, 'team.share', { out, pdfs: false })).rejects.toThrow('the project itself');
  });
});

describe('merging', () => {
  it('previews what it will add, and adds it once', async () => {
    const lead = leadProject();
    const batch = await laptop(lead, 'A');
    await answer(batch, 0, [5], { seconds: 30 });
    await answer(batch, 0, [6], { seconds: 10 });
    await answer(batch, 1, [7], { seconds: 20, unsure: true });
    const file = await sent(batch);

    const preview = await dispatch(lead, 'team.previewMerge', { files: [{ chosenPath: file }] });
    expect(preview.annotators).toEqual([{ name: 'A', added: 2, changed: 0 }]);
    expect(counted(lead)).toEqual([]);
    expect(await mergeFiles(lead, file)).toEqual(preview);
    expect(await mergeFiles(lead, file)).toMatchObject({ rows: 0, annotators: [] });
    const progress = { name: 'A', answered: 2, citances: 3, unsure: 1, secondsPerCitance: 30, given: { blind: 2 } };
    expect((await overview(lead)).annotators[0]).toMatchObject(progress);
  });

  it("shows one person's differing answers from two laptops, and counts neither until one is kept", async () => {
    const lead = leadProject();
    const [home, work] = [await laptop(lead, 'A'), await laptop(lead, 'A')];
    await answer(home, 0, [5]);
    await answer(work, 0, [9]);
    for (const one of [home, work]) await answer(one, 1, [7]);
    expect(await bringBack(lead, home, work)).toMatchObject({ forks: 1 });
    expect(counted(lead).map(({ citance }) => citance)).toEqual([citances[1]!.id]);

    const [fork] = (await overview(lead)).forks;
    const earlier = fork!.versions.find(({ outline }) => outline?.sids[0] === 5)!;
    await dispatch(lead, 'team.settleFork', { topic, keep: earlier.id });
    await bringBack(lead, work);
    expect((await overview(lead)).forks).toEqual([]);
    const [kept] = (await dispatch(lead, 'team.agreement', {})).items;
    expect(kept!.answers).toMatchObject([{ annotator: 'A', sids: [5] }]);
  });

  it('shows guidelines that were edited in two places', async () => {
    const [lead, deputy] = [leadProject(), leadProject()];
    const { scheme } = settingsOf(lead);
    await dispatch(lead, 'team.setGuidelines', { text: 'Pick one.', scheme });
    await dispatch(deputy, 'team.setGuidelines', { text: 'Pick two.', scheme });
    expect(await bringBack(lead, deputy)).toMatchObject({ forks: 1 });
    const keep = (await overview(lead)).forks[0]!.versions.find(({ text }) => text === 'Pick two.')!.id;
    await dispatch(lead, 'team.settleFork', { topic: '', keep });
    expect(settingsOf(lead).guidelines).toBe('Pick two.');
  });

  it('joins two spellings of one annotator, and parts them again', async () => {
    const lead = leadProject();
    const [long, short] = [await laptop(lead, 'Annotator A'), await laptop(lead, 'A')];
    await answer(long, 0, [5]);
    await answer(short, 1, [6]);
    await bringBack(lead, long, short);
    const names = () => counted(lead).map(({ annotator }) => annotator);

    await dispatch(lead, 'team.join', { spelling: 'A', sameAs: 'Annotator A' });
    expect(names()).toEqual(['Annotator A', 'Annotator A']);
    await dispatch(lead, 'team.join', { spelling: 'A', sameAs: null });
    expect(names()).toEqual(['Annotator A', 'A']);
  });
});

it('keeps people who take turns on one computer blind to each other', async () => {
  const shared = leadProject();
  for (const annotator of ['A', 'B']) await dispatch(shared, 'team.setMode', { annotator, mode: 'blind' });
  shared.annotator = 'A';
  await answer(shared, 0, [5]);
  shared.annotator = 'B';
  expect((await dispatch(shared, 'annotate.queue', { topic }))[0]).toMatchObject({
    others: [],
    own: { judgement: null },
  });
  expect((await overview(shared)).annotators).toMatchObject([{ name: 'B', answered: 0 }]);
  await expect(dispatch(shared, 'adjudicate.cases', { topic })).rejects.toThrow('only assisted mode');
});

describe('a file that is damaged, or not ours', () => {
  const altered = (sql: string) => (path: string) => {
    const database = new DatabaseSync(path);
    database.exec(sql);
    database.close();
  };
  const rewritten = (change: (bytes: Buffer) => Uint8Array | string) => (path: string) =>
    writeFileSync(path, change(readFileSync(path)));
  const judgements = (json: string) => altered(`UPDATE revisions SET json = ${json} WHERE kind = 'judgement'`);

  it.each<[string, (path: string) => void, RegExp]>([
    ['empty', rewritten(() => ''), /not a Citespan project/],
    ['text', rewritten(() => 'Citance Number,Reference Article\n'.repeat(50)), /not a Citespan project/],
    ["another program's database", altered('PRAGMA application_id = 7'), /not a Citespan project/],
    ['from a newer Citespan', altered('PRAGMA user_version = 999'), /newer Citespan/],
    ['cut short', rewritten((bytes) => bytes.subarray(0, bytes.length / 2)), /damaged/],
    ['overwritten in the middle', rewritten((bytes) => bytes.fill(0xff, 4096, 12_288)), /damaged/],
    ['without a table', altered('DROP TABLE citances'), /damaged/],
    ['with a row that is not JSON', judgements("'{'"), /damaged/],
    ['with a row of the wrong shape', judgements("json_set(json, '$.body.answer', 5)"), /damaged/],
    [
      'with a span past the end',
      judgements("json_set(json, '$.body.answer.spans[0].end', 99999)"),
      /outside its paper/,
    ],
    ['with an altered answer', judgements("json_set(json, '$.body.note', 'Altered')"), /differs/],
    ['with an altered paper', altered("UPDATE papers SET json = replace(json, 'Cranes', 'Cranez')"), /checksum/],
    ['without its paper', altered('DELETE FROM papers'), /lacks the paper/],
  ])('is refused with the project untouched, and so is a sound file beside it: %s', async (_, damage, cause) => {
    const lead = leadProject();
    const batch = await laptop(lead, 'A');
    await answer(batch, 0, [5]);
    const [sound, bad] = [await sent(batch), join(scratchFolder(), 'bad.citespan')];
    copyFileSync(sound, bad);
    damage(bad);
    const { path } = lead.store;
    await lead.close();
    const digests = () => [path, bad].map((file) => createHash('sha256').update(readFileSync(file)).digest('hex'));
    const before = digests();

    const reopened = scratchWorkspace({ path });
    const merging = mergeFiles(reopened, sound, bad);
    await expect(merging).rejects.toThrow(cause);
    await expect(merging).rejects.toThrow(bad);
    await reopened.close();
    expect(digests()).toEqual(before);
  });
});
