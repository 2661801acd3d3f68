import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import type { Judgement } from '../../../../app/model/answer.ts';
import { BATCH } from '../../../../app/model/batch.ts';
import { textOf } from '../../../../app/model/paper.ts';
import { PROJECT } from '../../../../app/model/revision.ts';
import { sentenceSpans } from '../../../../app/model/spans.ts';
import { dispatch } from '../../../../main/services/dispatch.ts';
import { setProposalSetup } from '../../../../main/services/engine/setup.ts';
import { addVersion, contentOf, lineageOf } from '../../../../main/services/engine/versions.ts';
import type { Workspace, WorkspaceOptions } from '../../../../main/services/workspace.ts';
import { inventedTopic, sentenceIn } from '../../../support/invented-topics.ts';
import { scratchFolder, scratchWorkspace } from '../../../support/scratch.ts';
import { judgementOf, topicRows } from '../../../support/small-topic.ts';

const topic = inventedTopic(1);
const { paper, citances } = topic;
const about = (citance: number) => ({ topic: topic.id, citance: citances[citance]!.id });

function project(options?: WorkspaceOptions) {
  const workspace = scratchWorkspace(options);
  workspace.add(topicRows(paper, citances));
  return workspace;
}

function answer(workspace: Workspace, citance: number, sentence: number, more: Partial<Judgement> = {}) {
  const body = { ...judgementOf(paper, [sentence]), ...more };
  const subject = citances[citance]!.id;
  workspace.add({
    revisions: [workspace.revision({ kind: 'judgement', topic: topic.id, subject, parents: [], body })],
  });
}

function correct(workspace: Workspace, from: number, to: number) {
  for (let citance = from; citance < to; citance++) answer(workspace, citance, sentenceIn('Conclusion', citance));
}

const proposalFor = async (workspace: Workspace, citance: number) =>
  (await dispatch(workspace, 'proposals.forCitance', about(citance)))!;
const stateOf = (workspace: Workspace) => dispatch(workspace, 'models.state', {});
const until = (workspace: Workspace, wanted: object) =>
  expect.poll(() => stateOf(workspace), { timeout: 30_000 }).toMatchObject(wanted);

async function retrained(workspace: Workspace) {
  await dispatch(workspace, 'models.retrain', {});
  await until(workspace, { retraining: false });
  return stateOf(workspace);
}

describe('proposals', () => {
  it('offers five candidates with their reasons and matching words', async () => {
    const { candidates, proposed, ranked, ...rest } = await proposalFor(project(), 3);

    expect(rest).toEqual({
      method: 'listwise',
      model: 'starter',
      guess: false,
      facet: 'method',
      runnerUp: null,
      caveat: null,
      starter: { candidates: candidates.map(({ sentence }) => sentence), facet: 'method' },
    });
    expect(candidates).toHaveLength(5);
    expect(ranked).toEqual(expect.arrayContaining(candidates.map(({ sentence }) => sentence)));
    expect(proposed[0]).toBe(sentenceIn('Approach', 3));
    expect(candidates[0]!.reasons[0]).toMatch(/^shares /);
    expect(candidates[0]!.matches.length).toBeGreaterThanOrEqual(5);
    for (const match of candidates[0]!.matches) expect(citances[3]!.text).toContain(textOf(paper, match));
  });

  it('foresees the proposal that follows an answer or its correction, and stores nothing for that', async () => {
    const workspace = project();
    const { candidates } = await proposalFor(workspace, 1);
    let parents: string[] = [];
    for (const { sentence } of candidates.slice(3)) {
      const judgement = judgementOf(paper, [sentence]);
      const assuming = { citance: citances[0]!.id, parents, answer: judgement.answer };
      const before = await proposalFor(workspace, 1);
      const foreseen = await dispatch(workspace, 'proposals.forCitance', { ...about(1), assuming });
      expect(foreseen).not.toEqual(before);
      expect(await proposalFor(workspace, 1)).toEqual(before);

      const id = crypto.randomUUID();
      await dispatch(workspace, 'annotate.save', { ...about(0), id, parents, judgement });
      expect(await proposalFor(workspace, 1)).toEqual(foreseen);
      parents = [id];
    }
  });

  it("lets an answer steer the paper's other citances at once, but never its own or another annotator's", async () => {
    const workspace = project();
    const [own, other] = [await proposalFor(workspace, 0), await proposalFor(workspace, 1)];
    const { sentence } = other.candidates[4]!;
    await dispatch(workspace, 'models.use', { id: 'starter' });
    answer(workspace, 0, sentence);

    expect((await proposalFor(workspace, 1)).candidates.slice(0, 4)).toContainEqual(
      expect.objectContaining({ sentence, timesChosen: 1 }),
    );
    expect(await proposalFor(workspace, 0)).toEqual(own);
    workspace.annotator = 'B';
    expect(await proposalFor(workspace, 1)).toEqual(other);

    const body = { learnFromOthers: true };
    workspace.add({
      revisions: [workspace.revision({ kind: 'steering', topic: PROJECT, subject: '', parents: [], body })],
    });
    expect(await proposalFor(workspace, 1)).not.toEqual(other);
  });

  it('keeps two places for sentences that nobody has chosen', async () => {
    const workspace = project();
    const { candidates } = await proposalFor(workspace, 9);
    candidates.forEach(({ sentence }, citance) => answer(workspace, citance, sentence));

    const chosen = (await proposalFor(workspace, 9)).candidates.map(({ timesChosen }) => timesChosen);
    expect(chosen.toSorted()).toEqual([0, 0, 1, 1, 1]);
  });

  it('lets the facet follow the picked spans', async () => {
    const workspace = project();
    const picked = sentenceIn('Introduction', 0);
    for (const citance of [0, 1]) answer(workspace, citance, picked, judgementOf(paper, [picked], ['hypothesis']));
    const facetOf = async (sentence: number) =>
      (await dispatch(workspace, 'proposals.facet', { ...about(2), spans: sentenceSpans(paper, [sentence]) }))?.facet;

    expect([await facetOf(picked), await facetOf(sentenceIn('Approach', 2))]).toEqual(['hypothesis', 'method']);
  });

  it("proposes only facets of the project's own scheme, once it has met them", async () => {
    const workspace = project();
    const facets = ['claim', 'tool'].map((id) => ({ id, label: id, description: '' }));
    workspace.add({
      revisions: [workspace.revision({ kind: 'scheme', topic: PROJECT, subject: '', parents: [], body: { facets } })],
    });
    expect((await proposalFor(workspace, 1)).facet).toBeNull();

    answer(workspace, 0, 5, judgementOf(paper, [5], ['tool']));
    expect((await proposalFor(workspace, 1)).facet).toBe('tool');
  });

  it('gives no hint in blind mode', async () => {
    const workspace = project();
    workspace.store.setLocal(BATCH, { for: null, mode: 'blind' });

    expect(await proposalFor(workspace, 0)).toBeNull();
    expect(await dispatch(workspace, 'proposals.facet', { ...about(0), spans: [] })).toBeNull();
  });

  it('says that a forest has too few answers, and uses it once it has enough', async () => {
    const workspace = project();
    setProposalSetup(workspace, { recipe: { context: { method: 'tsr-sent-class', params: {} } } });
    correct(workspace, 0, 3);
    await retrained(workspace);
    expect(await proposalFor(workspace, 9)).toMatchObject({ method: 'listwise', caveat: /too few answers/ });

    correct(workspace, 3, 10);
    await retrained(workspace);
    expect(await proposalFor(workspace, 9)).toMatchObject({ method: 'tsr-sent-class', caveat: null });
  });

  it("goes on proposing, and says why, when a lab's vectors have gone", async () => {
    const workspace = project();
    const vectors = join(scratchFolder(), 'lab.vec');
    writeFileSync(vectors, '');
    setProposalSetup(workspace, { recipe: {}, vectors });
    rmSync(vectors);

    const { candidates, caveat } = await proposalFor(workspace, 0);
    expect(candidates).toHaveLength(5);
    expect(caveat).toContain('lab.vec');
  });
});

describe('retraining', () => {
  it('never silently stops: after a cancelled retraining the next one learns from all ten corrections', async () => {
    const workspace = project();
    correct(workspace, 0, 5);
    const first = await retrained(workspace);
    correct(workspace, 5, 10);
    const answers = workspace.store.revisions('judgement');

    await dispatch(workspace, 'models.retrain', {});
    expect(await stateOf(workspace)).toMatchObject({ retraining: true });
    await dispatch(workspace, 'models.cancel', {});
    expect(await stateOf(workspace)).toMatchObject({
      retraining: false,
      active: first.active,
      pending: 5,
      failure: null,
    });

    await dispatch(workspace, 'models.retrain', {});
    expect((await proposalFor(workspace, 0)).model).toBe(first.active);
    await until(workspace, { retraining: false, pending: 0 });
    const { versions, active } = await stateOf(workspace);
    expect(versions.map((version) => version.answers)).toEqual([10, 5, 0]);
    expect(versions[0]).toMatchObject({ id: active, topics: [{ topic: topic.id, answers: 10 }] });
    expect((await proposalFor(workspace, 0)).model).toBe(active);
    expect(workspace.store.revisions('judgement')).toEqual(answers);
  });

  it('starts by itself after a pause, and picks up after a restart what it had not yet learnt', async () => {
    const path = join(scratchFolder(), 'restart.citespan');
    const before = project({ path });
    await stateOf(before);
    correct(before, 0, 2);
    await until(before, { versions: [{ answers: 2 }, { answers: 0 }] });
    const { active } = await stateOf(before);
    correct(before, 2, 3);
    await before.close();

    const after = scratchWorkspace({ path });
    expect(await stateOf(after)).toMatchObject({ active, pending: 1 });
    await until(after, { pending: 0, versions: [{ answers: 3 }, { answers: 2 }, { answers: 0 }] });
  });

  it('runs once more, not once for each request, for answers that arrive while it runs', async () => {
    const workspace = project();
    for (let citance = 0; citance < 5; citance++) {
      correct(workspace, citance, citance + 1);
      await dispatch(workspace, 'models.retrain', {});
    }
    await until(workspace, { retraining: false, pending: 0 });

    expect((await stateOf(workspace)).versions.map(({ answers }) => answers)).toEqual([5, 1, 0]);
  });

  it('holds an earlier model until the annotator retrains, and keeps models apart by annotator', async () => {
    const workspace = project();
    const starters = await proposalFor(workspace, 9);
    correct(workspace, 0, 4);
    await retrained(workspace);
    await dispatch(workspace, 'models.use', { id: 'starter' });
    expect(await stateOf(workspace)).toMatchObject({ active: 'starter', held: true, pending: 4 });
    expect((await proposalFor(workspace, 9)).model).toBe('starter');
    expect(await retrained(workspace)).toMatchObject({ held: false, pending: 0 });

    workspace.annotator = 'B';
    expect(await stateOf(workspace)).toMatchObject({ active: 'starter', versions: [{ id: 'starter' }], pending: 0 });
    expect(await proposalFor(workspace, 9)).toEqual(starters);
  });

  it('learns the same from topics that its thread has kept as from those sent to a new thread', async () => {
    const other = inventedTopic(2);
    const weightsAfter = async (between: (workspace: Workspace) => unknown) => {
      const workspace = project();
      workspace.add(topicRows(other.paper, other.citances));
      const body = judgementOf(other.paper, [sentenceIn('Conclusion', 0)]);
      const subject = other.citances[0]!.id;
      workspace.add({
        revisions: [workspace.revision({ kind: 'judgement', topic: other.id, subject, parents: [], body })],
      });
      correct(workspace, 0, 4);
      await between(workspace);
      correct(workspace, 4, 9);
      const { active, versions } = await retrained(workspace);
      expect(versions[0]!.answers).toBe(10);
      return contentOf(workspace, active).weights;
    };

    const inOneGo = await weightsAfter(() => undefined);
    expect(await weightsAfter(retrained)).toEqual(inOneGo);
    expect(await weightsAfter((workspace) => retrained(workspace).then(() => workspace.pool.close()))).toEqual(inOneGo);
  });

  it('reports a worker that dies, and works again afterwards', async () => {
    const workspace = project();
    correct(workspace, 0, 3);
    const started = vi.spyOn(Worker.prototype, 'postMessage');
    onTestFinished(() => started.mockRestore());
    await dispatch(workspace, 'models.retrain', {});
    await vi.waitUntil(() => started.mock.contexts[0], { interval: 1 });
    await (started.mock.contexts[0] as Worker).terminate();
    await until(workspace, { retraining: false, active: 'starter', failure: expect.any(String) });

    expect(await retrained(workspace)).toMatchObject({ failure: null, pending: 0 });
  });

  it('keeps ten versions of a long session: the first, the newest four and a spread between', async () => {
    const workspace = project();
    for (let answers = 1; answers <= 60; answers++) {
      addVersion(
        workspace,
        lineageOf(workspace),
        { topics: [{ topic: topic.id, answers }] },
        { weights: {}, learnt: {} },
      );
    }
    const kept = (await stateOf(workspace)).versions.map(({ answers }) => answers);

    expect(kept).toHaveLength(11);
    expect([...kept.slice(0, 4), ...kept.slice(-2)]).toEqual([60, 59, 58, 57, 1, 0]);
    expect(Math.max(...kept.slice(1).map((answers, at) => kept[at]! - answers))).toBeLessThan(20);
  });

  it('counts how often the candidates held the answer lately', async () => {
    const workspace = project();
    const shown = { method: 'listwise', model: 'starter', candidates: [1, 2, 3, 4, 5], proposed: [1], facet: null };
    answer(workspace, 0, 4, { shown });
    answer(workspace, 1, 30, { shown });
    answer(workspace, 2, 4);

    expect((await stateOf(workspace)).lately).toMatchObject({ hits: 1, of: 2, compared: { of: 0 } });
  });
});
