import { randomUUID } from 'node:crypto';
import * as fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { BATCH } from '../../../app/model/batch.ts';
import { sealPaper, textOf } from '../../../app/model/paper.ts';
import { importedRevision } from '../../../app/model/revision.ts';
import { dispatch } from '../../../main/services/dispatch.ts';
import { Workspace } from '../../../main/services/workspace.ts';
import { scratchWorkspace } from '../../support/scratch.ts';
import { citancesOf, judgementOf, paperOf, topicRows } from '../../support/small-topic.ts';

const paper = sealPaper({
  ...paperOf(['Sorting logs', 'We sort logs. Cranes help.', 'It takes', 'a day.', 'It wrks.']),
  origin: 'extracted',
});
const citing = paperOf(
  ['Timber', 'Logs are heavy.', 'Quill sorts logs.', 'He uses cranes.', 'So does Quill later.'],
  'Y32-0',
);
const citances = citancesOf(paper, ['Quill sorts logs.', 'Quill is quick.']);
const topic = paper.work;
const citance = citances[0]!.id;

function filled(workspace = scratchWorkspace()) {
  workspace.add(topicRows(paper, citances));
  const edition = importedRevision({
    kind: 'edition',
    topic,
    subject: citing.work,
    author: '',
    body: { paper: citing.id },
  });
  workspace.add({ papers: [citing], revisions: [edition] });
  return workspace;
}

const queue = (workspace: Workspace) => dispatch(workspace, 'annotate.queue', { topic });
const revert = (workspace: Workspace, direction: 'undo' | 'redo') =>
  dispatch(workspace, 'annotate.revert', { direction });

async function answer(workspace: Workspace, place: number, sentence: number) {
  const { citance, own } = (await queue(workspace))[place]!;
  const input = {
    id: randomUUID(),
    topic,
    citance: citance.id,
    parents: own.heads,
    judgement: judgementOf(paper, [sentence]),
  };
  await dispatch(workspace, 'annotate.save', input);
  return input;
}

/** The words of each of the annotator's answers. */
async function picks(workspace: Workspace) {
  const edition = await dispatch(workspace, 'annotate.paper', { topic });
  return (await queue(workspace)).map(({ own: { judgement } }) =>
    judgement?.answer.kind === 'spans' ? judgement.answer.spans.map((span) => textOf(edition, span)).join('|') : null,
  );
}

describe('saving', () => {
  it('ignores a repeated request, and keeps both answers when the head was stale', async () => {
    const workspace = filled();
    const first = await answer(workspace, 0, 1);
    await dispatch(workspace, 'annotate.save', first);
    expect(workspace.store.revisions('judgement')).toHaveLength(1);

    await dispatch(workspace, 'annotate.save', { ...first, id: randomUUID(), judgement: judgementOf(paper, [2]) });
    expect((await queue(workspace))[0]!.own.rivals).toHaveLength(2);
    await answer(workspace, 0, 2);
    expect((await queue(workspace))[0]!.own.rivals).toEqual([]);
  });

  it('refuses spans that are not in the paper', async () => {
    const workspace = filled();
    const judgement = judgementOf(paper, [1]);
    judgement.answer.spans = [{ start: 5, end: 5000 }];
    const saving = dispatch(workspace, 'annotate.save', { id: randomUUID(), topic, citance, parents: [], judgement });
    await expect(saving).rejects.toThrow('not sentences of Z31-0001');
    expect(workspace.store.revisions('judgement')).toEqual([]);
  });

  it("shows other people's answers only in assisted mode", async () => {
    const workspace = filled();
    await answer(workspace, 0, 1);
    workspace.annotator = 'B';
    expect((await queue(workspace))[0]!.others).toHaveLength(1);
    workspace.store.setLocal(BATCH, { for: 'B', mode: 'blind' });
    expect((await queue(workspace))[0]!.others).toEqual([]);
    expect(await dispatch(workspace, 'project.topics', {})).toMatchObject([{ others: { answered: 0 }, facets: {} }]);
  });
});

describe('undo and redo', () => {
  it('survive a restart, and erase nothing', async () => {
    const before = filled();
    await answer(before, 0, 2);
    await answer(before, 0, 3);
    await revert(before, 'undo');
    await before.close();

    const after = scratchWorkspace({ path: before.store.path });
    expect(await picks(after)).toEqual(['It takes', null]);
    expect(await revert(after, 'redo')).toEqual({
      topic,
      citance,
      action: `the change of your answer to citance 1 of ${topic}`,
    });
    expect(await picks(after)).toEqual(['a day.', null]);
    expect(after.store.revisions('judgement')).toHaveLength(4);
  });

  it("behave like an editor's two stacks for any sequence of steps", async () => {
    const step = fc.oneof(
      fc.constantFrom('undo' as const, 'redo' as const),
      fc.tuple(fc.nat(1), fc.integer({ min: 1, max: 4 })),
    );
    await fc.assert(
      fc.property(fc.array(step, { maxLength: 25, size: 'max' }), async (steps) => {
        const workspace = filled(new Workspace());
        let states: (string | null)[][] = [[null, null]];
        let now = 0;
        for (const one of steps) {
          if (typeof one === 'string') {
            await revert(workspace, one);
            now = Math.max(0, Math.min(states.length - 1, now + (one === 'undo' ? -1 : 1)));
          } else {
            await answer(workspace, ...one);
            states = [
              ...states.slice(0, now + 1),
              states[now++]!.with(one[0], textOf(paper, paper.sentences[one[1]]!)),
            ];
          }
          expect(await picks(workspace)).toEqual(states[now]);
        }
        await workspace.close();
      }),
      { seed: 1, numRuns: 30 },
    );
  });
});

describe('repairing sentences', () => {
  const repair = (workspace: Workspace, first: number, count: number, texts: string[]) =>
    dispatch(workspace, 'repair.sentences', { topic, paper: paper.id, first, count, texts });
  const doubts = async (workspace: Workspace) => (await queue(workspace)).map(({ own }) => own.doubtful);

  it('carries an answer onto both halves of a split sentence, and renumbers no other', async () => {
    const workspace = filled();
    await answer(workspace, 0, 1);
    await answer(workspace, 1, 4);
    await repair(workspace, 1, 1, ['We sort logs.', 'Cranes help.']);
    expect(await picks(workspace)).toEqual(['We sort logs.|Cranes help.', 'It wrks.']);
    expect(await doubts(workspace)).toEqual([false, false]);
    const { sentences } = await dispatch(workspace, 'annotate.paper', { topic });
    expect(sentences.map(({ sid }) => sid)).toEqual([0, 1, 5, 2, 3, 4]);
  });

  it('flags an answer whose sentence was joined to another, until the repair is undone', async () => {
    const workspace = filled();
    await answer(workspace, 0, 2);
    await repair(workspace, 2, 2, ['It takes a day.']);
    expect(await doubts(workspace)).toEqual([true, false]);
    expect(await dispatch(workspace, 'project.topics', {})).toMatchObject([{ flagged: 1 }]);
    await revert(workspace, 'undo');
    expect(await doubts(workspace)).toEqual([false, false]);
  });

  it('finds a corrected sentence again, and flags it', async () => {
    const workspace = filled();
    await answer(workspace, 0, 4);
    await repair(workspace, 4, 1, ['It works.']);
    expect(await picks(workspace)).toEqual(['It works.', null]);
    expect(await doubts(workspace)).toEqual([true, false]);
  });

  it("leaves a corpus paper's sentences alone", async () => {
    const repairing = dispatch(filled(), 'repair.sentences', {
      topic,
      paper: citing.id,
      first: 1,
      count: 1,
      texts: ['Logs', 'are heavy.'],
    });
    await expect(repairing).rejects.toThrow('came from a corpus');
  });
});

describe('repairing citances', () => {
  const texts = async (workspace: Workspace) => (await queue(workspace)).map(({ citance }) => citance.text);

  it('tells an export which answers a rejection keeps out of it', async () => {
    const workspace = filled();
    await answer(workspace, 0, 1);
    await answer(workspace, 0, 2);
    await answer(workspace, 1, 2);
    const leftOut = async () =>
      (await dispatch(workspace, 'corpus.previewExport', { format: 'csv', labels: 'answers' })).leftOut.join();
    expect(await leftOut()).not.toContain('rejected');
    await dispatch(workspace, 'repair.reject', { topic, citance, rejected: true });
    expect(await leftOut()).toContain('answers to rejected citances (1)');
  });

  it('keeps and flags the answer of a widened citance, and leaves it with the original after a split', async () => {
    const workspace = filled();
    await answer(workspace, 0, 1);
    await dispatch(workspace, 'repair.extent', { topic, citance, sentences: [2, 3] });
    expect((await queue(workspace))[0]).toMatchObject({
      citance: { text: 'Quill sorts logs. He uses cranes.' },
      own: { doubtful: true },
    });

    await dispatch(workspace, 'repair.split', { topic, citance, sentences: [3] });
    expect(await texts(workspace)).toEqual(['Quill sorts logs.', 'Quill is quick.', 'He uses cranes.']);
    expect(await picks(workspace)).toEqual(['We sort logs. Cranes help.', null, null]);
  });

  it('undoes and redoes a split as one step, and names it', async () => {
    const workspace = filled();
    await dispatch(workspace, 'repair.extent', { topic, citance, sentences: [2, 3] });
    await dispatch(workspace, 'repair.split', { topic, citance, sentences: [3] });
    const split = { topic, citance, action: `the split of citance 1 of ${topic}` };
    for (let round = 0; round < 2; round++) {
      expect(await revert(workspace, 'undo')).toEqual(split);
      expect(await texts(workspace)).toEqual(['Quill sorts logs. He uses cranes.', 'Quill is quick.']);
      expect(await revert(workspace, 'redo')).toEqual(split);
      expect(await texts(workspace)).toEqual(['Quill sorts logs.', 'Quill is quick.', 'He uses cranes.']);
    }
  });

  it('adds and rejects citances, and undoes both', async () => {
    const workspace = filled();
    await dispatch(workspace, 'repair.add', { topic, work: citing.work, sentences: [4] });
    await dispatch(workspace, 'repair.reject', { topic, citance, rejected: true });
    expect(await texts(workspace)).toEqual(['Quill is quick.', 'So does Quill later.']);
    expect(await dispatch(workspace, 'repair.rejected', { topic })).toMatchObject([{ id: citance }]);
    await revert(workspace, 'undo');
    await revert(workspace, 'undo');
    expect(await texts(workspace)).toEqual(['Quill sorts logs.', 'Quill is quick.']);
  });
});

it('lists the topics afresh after its own answers and after those of another program', async () => {
  const workspace = filled();
  const other = new Workspace({ path: workspace.store.path, annotator: workspace.annotator });
  onTestFinished(() => other.close());
  const answered = async () => (await dispatch(workspace, 'project.topics', {}))[0]!.answered;

  expect(await answered()).toBe(0);
  await answer(workspace, 0, 1);
  expect(await answered()).toBe(1);
  await answer(other, 1, 1);
  expect(await answered()).toBe(2);
});
