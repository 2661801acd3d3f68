import { expect, it } from 'vitest';
import { SCISUMM_SCHEME } from '../../app/model/facets.ts';
import { ACCURACY } from '../../app/model/questions.ts';
import { dispatch } from '../../main/services/dispatch.ts';
import { importInputs } from '../../main/services/import/import-inputs.ts';
import type { Workspace } from '../../main/services/workspace.ts';
import { Desk } from '../../renderer/annotate/desk.svelte.ts';
import { openSimilar } from '../../renderer/annotate/groups.ts';
import {
  chooseFacet,
  chooseValue,
  copySimilar,
  toggleCandidate,
  toggleSentence,
} from '../../renderer/annotate/picking.ts';
import { TopicWork } from '../../renderer/annotate/topic-work.svelte.ts';
import { writeRepetitiveDataSet } from '../support/repetitive-topics.ts';
import { quietJob, scratchFolder, scratchWorkspace } from '../support/scratch.ts';
import { surroundingsOf } from '../support/surroundings.ts';
import { bringBack, exported, laptop } from '../support/team.ts';

const topic = 'LogSort';

async function project(folder = writeRepetitiveDataSet(scratchFolder())) {
  const workspace = scratchWorkspace();
  await importInputs(workspace, [folder], quietJob);
  return workspace;
}

/** At the first citance of the group. */
async function atDesk(workspace: Workspace) {
  const { around, hold } = surroundingsOf(workspace);
  const work = await TopicWork.open(around, topic);
  const desk = new Desk(work, work.items[2]!.citance.id);
  await desk.onShow.settled();
  const rest = () => openSimilar(work).map(({ citance }) => citance.id);
  const pick = (sentence: number) => (toggleSentence(desk, sentence), chooseFacet(desk, 'aim', false));
  return { desk, hold, rest, pick };
}

const stored = async (workspace: Workspace) =>
  (await dispatch(workspace, 'annotate.queue', { topic })).flatMap(({ own }) => own.judgement ?? []);

it('pages through every sentence once, and records how deep it went', async () => {
  const workspace = await project();
  const { desk } = await atDesk(workspace);
  const seen: number[] = [];
  for (let page = 0; page < 4; page++) {
    seen.push(...desk.shortlist.page.map(({ sentence }) => sentence));
    await desk.shortlist.turn(1);
  }
  expect(seen.toSorted((a, b) => a - b)).toEqual([...desk.work.paper.sentences.keys()]);

  await toggleCandidate(desk, 0);
  await desk.saveAndAdvance();
  expect(await stored(workspace)).toMatchObject([{ shown: { depth: 20, candidates: seen.slice(0, 5) } }]);
});

it('has a digit wait for the words that were typed, and drops a ranking that comes after its citance has gone', async () => {
  const { desk, hold } = await atDesk(await project());
  for (const typed of ['k', 'ki', 'kiln']) desk.shortlist.search(typed);
  await toggleCandidate(desk, 0);
  expect(desk.draft!.spans).toMatchObject([{ start: desk.work.paper.sentences[3]!.start }]);

  const late = hold('proposals.ranking');
  desk.shortlist.search('winter');
  await late.reached;
  desk.step(1);
  late.release();
  await desk.shortlist.settled();
  expect([desk.shortlist.rankedFor, desk.shortlist.looked.searched]).toEqual([null, undefined]);
});

it('finds a sentence by meaning alone', async () => {
  const workspace = await project();
  const { desk } = await atDesk(workspace);
  desk.shortlist.search('propose');
  await desk.shortlist.settled();
  expect(desk.shortlist.page[0]).toMatchObject({ sentence: 1, reasons: ['close in meaning: “present”'] });
});

it('calls an answer copied only while it keeps the copied sentences', async () => {
  const workspace = await project();
  const { desk, pick } = await atDesk(workspace);
  pick(1);
  await desk.saveAndAdvance();
  await copySimilar(desk);
  chooseFacet(desk, 'method', false);
  await desk.saveAndAdvance();
  await copySimilar(desk);
  pick(2);
  await desk.saveAndAdvance();
  expect((await stored(workspace)).map(({ reuse }) => reuse)).toEqual([undefined, 'copied', undefined]);
});

it('saves a group whole or not at all, with its required questions, and leaves a draft alone', async () => {
  const workspace = await project();
  const scheme = { ...SCISUMM_SCHEME, questions: [{ ...ACCURACY, required: true }] };
  await dispatch(workspace, 'team.setGuidelines', { text: '', scheme });
  const { desk, hold, rest, pick } = await atDesk(workspace);
  desk.step(1);
  pick(5);
  desk.step(-1);
  pick(1);
  await desk.saveAlong(rest());
  expect(desk.nudge).toContain('Accuracy');

  chooseValue(desk, ACCURACY, ACCURACY.values[0]!.id);
  hold('annotate.saveGroup', { fails: true }).release();
  await desk.saveAlong(rest());
  expect(await stored(workspace)).toEqual([]);
  await desk.saveAlong(desk.saver.failure!.along);

  const grouped = { reuse: 'grouped', answer: { questions: { [ACCURACY.id]: [ACCURACY.values[0]!.id] } } };
  expect(await stored(workspace)).toMatchObject([
    grouped,
    { ...grouped, shown: { depth: 0, candidates: [] } },
    grouped,
  ]);
  expect(desk.work.hasDraft(desk.work.current!)).toBe(true);
  await dispatch(workspace, 'annotate.revert', { direction: 'undo' });
  expect(await stored(workspace)).toEqual([]);
  await dispatch(workspace, 'annotate.revert', { direction: 'redo' });
  expect(await stored(workspace)).toHaveLength(3);
});

it('carries depth and reuse from a batch to a data set, and reuse back in', async () => {
  const lead = await project();
  const away = await laptop(lead, 'B', 'assisted');
  const { desk, rest, pick } = await atDesk(away);
  pick(1);
  await desk.saveAlong(rest().slice(0, 1));
  await bringBack(lead, away);

  const answersIn = ({ files }) =>
    String(files['citances.jsonl'])
      .trim()
      .split('\n')
      .flatMap((line) => JSON.parse(line).answers.map(({ depth, reuse }) => [depth, reuse]));
  const first = await exported(lead, { format: 'dataset' });
  expect(answersIn(first)).toEqual([
    [5, 'grouped'],
    [0, 'grouped'],
  ]);
  expect(answersIn(await exported(await project(first.folder), { format: 'dataset' }))).toEqual([
    [null, 'grouped'],
    [null, 'grouped'],
  ]);
});

it.each(['blind', 'reveal'] as const)("keeps groups and other people's notes from a %s annotator", async (mode) => {
  const workspace = await project();
  const { desk, pick } = await atDesk(workspace);
  pick(1);
  desk.edit((draft) => ({ ...draft, note: 'Très doubtful' }));
  await desk.saveAndAdvance();
  workspace.annotator = 'B';
  const search = () => dispatch(workspace, 'annotate.search', { words: 'TRES logsort' });
  expect((await search()).found).toMatchObject([{ number: '3', places: [{ label: 'A’s note' }] }]);

  await dispatch(workspace, 'team.setMode', { annotator: 'B', mode });
  const queue = await dispatch(workspace, 'annotate.queue', { topic });
  const ranking = await dispatch(workspace, 'proposals.ranking', { topic, citance: queue[0]!.citance.id, depth: 9 });
  expect([(await search()).total, queue.some(({ group }) => group !== null)]).toEqual([0, false]);
  expect([ranking === null, queue[0]!.clauses.length === 0]).toEqual([mode === 'blind', mode === 'blind']);
});
