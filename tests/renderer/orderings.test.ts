import { describe, expect, it } from 'vitest';
import { importInputs } from '../../main/services/import/import-inputs.ts';
import { dispatch } from '../../main/services/dispatch.ts';
import { Hearing } from '../../renderer/adjudicate/hearing.svelte.ts';
import { taking } from '../../renderer/adjudicate/verdict.ts';
import { Desk } from '../../renderer/annotate/desk.svelte.ts';
import { chooseFacet, takeProposal, toggleKind, toggleSentence } from '../../renderer/annotate/picking.ts';
import { TopicWork } from '../../renderer/annotate/topic-work.svelte.ts';
import { quietJob, scratchWorkspace } from '../support/scratch.ts';
import { examplePath } from '../support/shared-data.ts';
import { surroundingsOf } from '../support/surroundings.ts';

const topic = 'X31-1042';
const OUTSIDE = { type: 'changed', topics: null, kinds: null } as const;

async function project(...parts: string[]) {
  const workspace = scratchWorkspace();
  await importInputs(
    workspace,
    parts.map((part) => examplePath(part)),
    quietJob,
  );
  return { workspace, ...surroundingsOf(workspace) };
}

async function atDesk() {
  const open = await project('corpus');
  const desk = new Desk(await TopicWork.open(open.around, topic));
  open.workspace.listen((event) => desk.hear(event));
  const keys = (...actions: (() => unknown)[]) => actions.forEach((action) => desk.inTurn(action));
  const [noMatch, enter] = [() => toggleKind(desk, 'no-match'), () => desk.saveAndAdvance()];
  const stored = async () =>
    (await dispatch(open.workspace, 'annotate.queue', { topic })).map(({ own }) => own.judgement);
  /** As the command line would, through a connection of its own. */
  const importAnswers = async () => {
    await importInputs(scratchWorkspace({ path: open.workspace.store.path }), [examplePath('answers')], quietJob);
    desk.hear(OUTSIDE);
  };
  return { ...open, desk, keys, noMatch, enter, stored, importAnswers };
}

describe('the desk', () => {
  it('shows an answer as saved only after the reply, and lets keys typed meanwhile reach the next citance', async () => {
    const { desk, keys, noMatch, enter, hold, stored, calls } = await atDesk();
    const save = hold('annotate.save');
    keys(noMatch, enter, () => toggleKind(desk, 'bad-citance'), enter);
    await save.reached;
    expect([desk.work.current, desk.work.items[0]!.own.judgement]).toEqual([desk.work.items[0], null]);

    save.release();
    await desk.finish();

    expect((await stored()).slice(0, 3).map((one) => one?.answer.kind)).toEqual(['no-match', 'bad-citance', undefined]);
    expect(desk.work.current).toBe(desk.work.items[2]);
    expect(calls.filter((name) => name === 'annotate.queue')).toHaveLength(1);
  });

  it.each([{ fails: false }, { fails: true }])('shows what another program wrote during a save (%j)', async (how) => {
    const { desk, keys, noMatch, enter, hold, importAnswers } = await atDesk();
    const save = hold('annotate.save', how);
    keys(noMatch, enter);
    await save.reached;
    await importAnswers();
    save.release();
    await desk.finish();

    expect(desk.work.items[0]!.others).toHaveLength(2);
    expect(!desk.work.items[0]!.own.judgement).toBe(how.fails);
  });

  it('keeps the draft of a failed save, drops the keys behind it, and saves on the next Enter', async () => {
    const { desk, keys, noMatch, enter, hold, stored } = await atDesk();
    hold('annotate.save', { fails: true }).release();
    keys(noMatch, enter, () => toggleKind(desk, 'bad-citance'), enter);

    expect(await desk.finish()).toBe(`An answer in ${topic}`);
    expect([desk.draft!.kind, desk.saver.failure!.message, (await stored())[0]]).toEqual([
      'no-match',
      'The disk is full.',
      null,
    ]);

    keys(enter);
    expect(await desk.finish()).toBeNull();
    expect((await stored())[0]!.answer.kind).toBe('no-match');
  });

  it('does not let a reading from before a save take the answer off the screen', async () => {
    const { desk, keys, noMatch, enter, hold } = await atDesk();
    const reading = hold('annotate.queue');
    const reloaded = desk.work.reload();
    await reading.reached;
    keys(noMatch, enter);
    await desk.finish();
    reading.release();
    await reloaded;

    expect(desk.work.items[0]!.own.judgement?.answer.kind).toBe('no-match');
  });

  it('saves a whole answer without waiting for the model, and has "take" wait for it', async () => {
    const { desk, keys, enter, hold, stored } = await atDesk();
    const proposing = hold('proposals.forCitance');
    desk.arrive();
    keys(
      () => toggleSentence(desk, 5),
      () => chooseFacet(desk, 'aim', false),
      enter,
    );
    await desk.finish();
    expect((await stored())[0]).toMatchObject({ answer: { facets: ['aim'] }, shown: 'blind' });

    proposing.release();
    keys(() => takeProposal(desk), enter);
    await desk.finish();
    expect((await stored())[1]).toMatchObject({ answer: { kind: 'spans' }, shown: { method: 'listwise' } });
  });

  it('asks ahead once for the same draft, and again after the topic has changed', async () => {
    const { desk, keys, noMatch } = await atDesk();
    keys(noMatch);
    await desk.finish();
    const first = desk.prepareNext()!.proposal;
    expect(desk.prepareNext()!.proposal).toBe(first);

    desk.hear(OUTSIDE);
    await desk.finish();
    expect(desk.prepareNext()!.proposal).not.toBe(first);
  });
});

describe('a hearing', () => {
  it.each([{ fails: false }, { fails: true }])(
    'gives keys typed during a save to the next case, or to none (%j)',
    async (how) => {
      const { workspace, around, hold, errors } = await project('corpus', 'answers');
      const hearing = await Hearing.open(around, topic);
      workspace.listen((event) => hearing.hear(event));
      const first = hearing.current!.citance.id;
      const save = hold('adjudicate.rule', how);
      for (const column of [0, 1]) {
        hearing.inTurn(() =>
          hearing.edit((verdict) => taking(verdict, hearing.paper, hearing.columns[column]!.answer)),
        );
        hearing.inTurn(() => hearing.settle());
      }
      await save.reached;
      hearing.hear(OUTSIDE);
      save.release();
      await hearing.finish();

      expect(hearing.cases.filter(({ rulings }) => rulings.length > 0)).toHaveLength(how.fails ? 0 : 2);
      expect([errors.length, hearing.current!.citance.id === first, hearing.hasDraft]).toEqual([
        Number(how.fails),
        how.fails,
        how.fails,
      ]);
    },
  );
});
