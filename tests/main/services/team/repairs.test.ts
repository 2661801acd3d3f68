import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { labelsFor } from '../../../../app/history/labels.ts';
import { dispatch } from '../../../../main/services/dispatch.ts';
import { loadTopic } from '../../../../main/services/project/topics.ts';
import type { Workspace } from '../../../../main/services/workspace.ts';
import { scratchWorkspace } from '../../../support/scratch.ts';
import { citancesOf, paperOf, topicRows } from '../../../support/small-topic.ts';
import {
  answer,
  bringBack,
  caseAt,
  citances,
  exported,
  laptop,
  leadProject,
  leadWithCitingPapers,
  mergeFiles,
  reject,
  resize,
  rule,
  sent,
  topic,
} from '../../../support/team.ts';

const overview = (workspace: Workspace) => dispatch(workspace, 'team.overview', {});
const queue = (workspace: Workspace) => dispatch(workspace, 'annotate.queue', { topic });
const gold = (workspace: Workspace) => labelsFor(loadTopic(workspace.store, topic), { use: 'gold' });
const [WIDER, OTHERWISE] = ['Logs are heavy. Quill sorts logs.', 'Quill sorts logs. We do otherwise.'];

describe('repairs from two places', () => {
  it("keep the lead's text and ruling until the lead chooses, and then wait for the ruling to be confirmed", async () => {
    const lead = leadWithCitingPapers();
    const a = await laptop(lead, 'A');
    await resize(lead, 0, [1, 2]);
    await rule(lead, 0, [3]);
    await resize(a, 0, [2, 3]);
    expect((await queue(a))[0]!.citance.text).toBe(OTHERWISE);

    expect((await bringBack(lead, a)).changes).toEqual([expect.stringContaining('waits to be settled for citance 1')]);
    expect((await queue(lead))[0]!.citance.text).toBe(WIDER);
    expect(gold(lead)).toHaveLength(1);

    const [{ versions }] = (await overview(lead)).forks;
    expect(versions.map(({ author, text }) => [author, text])).toEqual([
      ['Lead', WIDER],
      ['A', OTHERWISE],
    ]);
    await dispatch(lead, 'team.settleFork', { topic, keep: versions[1].id });
    expect((await overview(lead)).forks).toEqual([]);
    const { answers, open } = await exported(lead, { format: 'csv', labels: 'gold' });
    expect([answers, open[0]!.reason]).toEqual([0, 'text changed']);
    await rule(lead, 0, [3]);
    expect(gold(lead)).toHaveLength(1);
  });

  it('hold by themselves if nobody else has answered, and the merge says so', async () => {
    const lead = leadWithCitingPapers();
    const a = await laptop(lead, 'A');
    await resize(a, 0, [2, 3]);
    await answer(a, 0, [3]);
    expect((await bringBack(lead, a)).changes).toEqual([`It changes the text of citance 1 of ${topic}.`]);
    expect(gold(lead)).toHaveLength(1);
    expect((await queue(await laptop(lead, 'B')))[0]!.citance.text).toBe(OTHERWISE);
  });

  it("leave a rejection as its author's opinion, also in a release, until the lead decides", async () => {
    const lead = leadProject();
    const [a, b] = [await laptop(lead, 'A'), await laptop(lead, 'B')];
    await reject(a, 0);
    await answer(b, 0, [3]);
    expect(await queue(a)).toHaveLength(2);
    await bringBack(lead, a, b);
    expect((await overview(lead)).annotators.find(({ name }) => name === 'B')).toMatchObject({ answered: 1 });
    const { files, folder } = await exported(lead, { format: 'release' });
    expect(files['answers.csv']).toContain(',B,');
    expect(files['citances.csv']).toContain(',open,');
    const reader = scratchWorkspace();
    await dispatch(reader, 'corpus.import', { paths: [{ chosenPath: folder }] });
    expect((await exported(reader, { format: 'release' })).files).toEqual(files);

    const rejection = (await overview(lead)).forks[0]!.versions[1]!;
    expect(rejection.effect).toBe('Rejects the citance, and leaves out 1 answer');
    await dispatch(lead, 'team.settleFork', { topic, keep: rejection.id });
    expect(await queue(lead)).toHaveLength(2);
  });

  it('mark answers that come back for the old text, and show that text', async () => {
    const lead = leadWithCitingPapers();
    const a = await laptop(lead, 'A');
    await resize(lead, 0, [1, 2]);
    await answer(a, 0, [3]);
    expect((await bringBack(lead, a)).changes).toEqual(['1 answer will be marked as given for another text.']);
    expect(await caseAt(lead, 0)).toMatchObject({
      outdated: true,
      answers: [{ judgement: { givenFor: citances[0]!.text } }],
    });
    expect((await exported(lead, { format: 'release' })).files['answers.csv']).toContain(citances[0]!.text);
  });
});

it('keeps a topic in the mode that it was handed out in, when one batch is merged into another', async () => {
  const lead = leadProject();
  const reveal = await laptop(lead, 'A', 'reveal');
  const other = paperOf(['Towing', 'Barges carry timber.'], 'Z31-0002');
  const second = scratchWorkspace({ annotator: 'Lead' });
  second.add(topicRows(other, citancesOf(other, ['Quill tows timber.'])));

  const { changes } = await mergeFiles(reveal, await sent(second, { for: 'A', mode: 'blind' }));
  expect(changes).toEqual([expect.stringMatching(/Z31-0002 stays as it was handed out: Blind/)]);
  expect(await dispatch(reveal, 'project.settings', {})).toMatchObject({
    topicModes: { [topic]: 'reveal', 'Z31-0002': 'blind' },
  });
  const [{ citance }] = await dispatch(reveal, 'annotate.queue', { topic: 'Z31-0002' });
  expect(await dispatch(reveal, 'proposals.forCitance', { topic: 'Z31-0002', citance: citance.id })).toBeNull();
  await bringBack(lead, reveal);
  expect(await dispatch(lead, 'project.settings', {})).toMatchObject({ mode: 'assisted' });
});

it('lists who was handed what before any answer is back', async () => {
  const lead = leadProject();
  await sent(lead, { for: 'A', mode: 'blind' });
  expect((await overview(lead)).annotators[0]).toMatchObject({
    name: 'A',
    answered: 0,
    citances: 3,
    handedOut: { blind: 1 },
  });
});

it('exports lone answers only as a choice, with counts, and flags no ruling for a new note', async () => {
  const lead = leadProject();
  const [a, b] = [await laptop(lead, 'A'), await laptop(lead, 'B')];
  for (const place of [0, 1, 2]) await answer(a, place, [3]);
  await answer(b, 0, [3]);
  await bringBack(lead, a, b);
  await rule(lead, 1, [4]);
  await answer(a, 1, [3], { note: 'On second thought, still this.' });
  expect(await bringBack(lead, a)).toMatchObject({ stale: 0 });

  const bases = { unanimous: 1, ruling: 1 };
  expect(await exported(lead, { format: 'csv', labels: 'agreed' })).toMatchObject({
    answers: 2,
    bases,
    open: [{ reason: 'single answer' }],
  });
  expect(await exported(lead, { format: 'csv', labels: 'gold' })).toMatchObject({
    answers: 3,
    bases: { ...bases, 'single answer': 1 },
  });
});

const deed = fc.record({
  who: fc.nat(2),
  what: fc.constantFrom('answer', 'answer', 'resize', 'reject', 'rule'),
  place: fc.nat(1),
  pick: fc.nat(2),
});

it('loses no answer and misplaces no ruling, whatever three people do and in whichever order they merge', async () => {
  const property = fc.asyncProperty(fc.array(deed, { minLength: 4, maxLength: 12 }), async (deeds) => {
    const lead = leadWithCitingPapers();
    const people = [lead, await laptop(lead, 'A'), await laptop(lead, 'B', 'assisted')];
    const answered = new Set<string>();
    const ruledOn = new Map<string, string>();
    for (const { who, what, place, pick } of deeds) {
      const person = what === 'rule' ? lead : people[who]!;
      const { id } = citances[place]!;
      const seen = (await queue(person)).find(({ citance }) => citance.id === id)?.citance.text;
      if (seen === undefined) continue;
      if (what === 'resize') await resize(person, place, [[2], [1, 2], [2, 3]][pick]!);
      if (what === 'reject') await reject(person, place);
      if (what === 'rule') await rule(lead, place, [pick + 1]).then(() => ruledOn.set(id, seen));
      if (what === 'answer') await answer(person, place, [pick + 1]);
      if (what === 'answer' && person !== lead) answered.add(`${person.annotator} ${id}`);
    }
    const [start, a, b] = await Promise.all(people.map((person) => sent(person)));
    const reversed = scratchWorkspace({ annotator: 'Lead', path: start });
    for (const file of [a, b]) await mergeFiles(lead, file);
    for (const file of [b, a]) await mergeFiles(reversed, file);

    const merged = loadTopic(lead.store, topic);
    const counted = labelsFor(merged, { use: 'answers' }).map(({ annotator, citance }) => `${annotator} ${citance}`);
    expect(counted).toEqual(expect.arrayContaining([...answered]));
    for (const { citance, source } of [...gold(lead), ...labelsFor(merged, { use: 'best' })]) {
      if (source === 'ruling')
        expect(merged.citances.find(({ id }) => id === citance)!.text).toBe(ruledOn.get(citance));
    }
    expect([await queue(reversed), gold(reversed), (await overview(reversed)).forks]).toEqual([
      await queue(lead),
      gold(lead),
      (await overview(lead)).forks,
    ]);
  });
  await fc.assert(property, { seed: 12, numRuns: 25 });
});
