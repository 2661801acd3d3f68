import { describe, expect, it } from 'vitest';
import type { Judgement } from '../../../../app/model/answer.ts';
import { BATCH } from '../../../../app/model/batch.ts';
import type { LabelledTopic } from '../../../../app/model/topic.ts';
import { dispatch } from '../../../../main/services/dispatch.ts';
import { setProposalSetup } from '../../../../main/services/engine/setup.ts';
import { importInputs } from '../../../../main/services/import/import-inputs.ts';
import { citancesOf } from '../../../../main/services/project/citances.ts';
import type { Workspace } from '../../../../main/services/workspace.ts';
import { inventedTopic, sentenceIn } from '../../../support/invented-topics.ts';
import { scratchWorkspace } from '../../../support/scratch.ts';
import { corpusPath, hasShared } from '../../../support/shared-data.ts';
import { judgementOf, topicRows } from '../../../support/small-topic.ts';

const topics = [1, 2, 3, 4, 5, 6].map(inventedTopic);
const [first, second] = topics as [LabelledTopic, LabelledTopic];

function project() {
  const workspace = scratchWorkspace();
  for (const { paper, citances } of topics) workspace.add(topicRows(paper, citances));
  return workspace;
}

function answer(workspace: Workspace, topic: LabelledTopic, citance: number, body: Judgement, parents: string[] = []) {
  const subject = topic.citances[citance]!.id;
  const revision = workspace.revision({ kind: 'judgement', topic: topic.id, subject, parents, body });
  workspace.add({ revisions: [revision] });
  return revision.id;
}

function answerFrom(workspace: Workspace, heading: string, answered: LabelledTopic[], facet = 'method') {
  for (const topic of answered) {
    topic.citances.forEach((_, at) =>
      answer(workspace, topic, at, judgementOf(topic.paper, [sentenceIn(heading, at)], [facet])),
    );
  }
}

const stateOf = (workspace: Workspace) => dispatch(workspace, 'models.state', {});
const proposalFor = async (workspace: Workspace, { id, citances }: LabelledTopic, at: number) =>
  (await dispatch(workspace, 'proposals.forCitance', { topic: id, citance: citances[at]!.id }))!;

async function retrained(workspace: Workspace) {
  await dispatch(workspace, 'models.retrain', {});
  await expect.poll(() => stateOf(workspace), { timeout: 30_000 }).toMatchObject({ retraining: false, failure: null });
  return stateOf(workspace);
}

describe('the starter beside the model in use', () => {
  it('ranks as if nothing had been learnt, with the same earlier answers, and not where the model knows the answer', async () => {
    const workspace = project();
    answerFrom(workspace, 'Conclusion', topics.slice(1, 5), 'results');
    answer(workspace, first, 0, judgementOf(first.paper, [7]));
    await dispatch(workspace, 'models.use', { id: 'starter' });
    const untouched = await proposalFor(workspace, first, 3);
    await retrained(workspace);

    const { candidates, starter } = await proposalFor(workspace, first, 3);
    expect(starter).toEqual({
      candidates: untouched.candidates.map(({ sentence }) => sentence),
      facet: untouched.facet,
    });
    expect(candidates.map(({ sentence }) => sentence)).not.toEqual(starter!.candidates);
    expect((await proposalFor(workspace, first, 0)).starter).toBeUndefined();
  });

  it('is the default ranker where the chosen method has no bundled weights', async () => {
    const workspace = project();
    const { starter } = await proposalFor(workspace, first, 3);
    setProposalSetup(workspace, { recipe: { context: { method: 'bm25', params: {} } } });

    expect(await proposalFor(workspace, first, 3)).toMatchObject({
      method: 'bm25',
      starter: { candidates: starter!.candidates },
    });
  });

  it.skipIf(!hasShared)('is left out on a paper that it learnt from', async () => {
    const workspace = scratchWorkspace();
    await importInputs(workspace, [corpusPath('Training-Set-2018', 'C00-2123')], {
      signal: workspace.closed,
      report() {},
    });
    const about = { topic: 'C00-2123', citance: citancesOf(workspace.store, 'C00-2123')[0]!.id };

    expect(await dispatch(workspace, 'proposals.forCitance', about)).not.toHaveProperty('starter');
  });

  it('is tallied by the first proposal and the present answer, without those that saw no candidates', async () => {
    const workspace = project();
    const shown = (own: number, starter: number, more = {}) => ({
      ...{ method: 'listwise', model: 'one', candidates: [own], proposed: [own], facet: 'method', ...more },
      starter: { candidates: [starter], facet: 'aim' },
    });
    const given = (sentence: number, record: Judgement['shown']) => ({
      ...judgementOf(first.paper, [sentence], ['method']),
      shown: record,
    });
    answer(workspace, first, 0, given(4, shown(4, 5)));
    answer(workspace, first, 1, given(4, shown(4, 4)));
    const slip = answer(workspace, first, 2, given(4, shown(4, 6)));
    await new Promise((resolve) => setTimeout(resolve, 5));
    answer(workspace, first, 2, given(6, shown(6, 6)), [slip]);
    answer(workspace, first, 3, given(4, { ...shown(0, 0, { depth: 0 }), starter: undefined }));

    const compared = { of: 3, yours: 2, starter: 2, withinNoise: true };
    expect((await stateOf(workspace)).lately).toEqual({ hits: 2, of: 3, compared });
    const { spans, facets } = await dispatch(workspace, 'models.tallies', {});
    expect([spans.all, facets.all]).toEqual([compared, { of: 3, yours: 3, starter: 0, withinNoise: true }]);
  });
});

describe('versions', () => {
  it('are scored on the papers that they have not seen, and say what they learnt', async () => {
    const workspace = project();
    answerFrom(workspace, 'Conclusion', topics.slice(2, 6), 'results');
    const { active: earlier } = await retrained(workspace);
    expect(Object.keys((await dispatch(workspace, 'models.review', {})).scores)).toEqual(['starter']);
    answerFrom(workspace, 'Conclusion', [first, second], 'results');
    const { active } = await retrained(workspace);
    const { scores, lessons } = await dispatch(workspace, 'models.review', {});

    expect(scores[active]).toBeUndefined();
    expect(scores.starter).toMatchObject({ papers: 6, answers: 60 });
    const { own, starter, ...counts } = scores[earlier]!;
    expect(counts).toEqual({ papers: 2, answers: 20 });
    expect(own.mrr).toBeGreaterThan(starter.mrr! + 0.2);
    expect(lessons).toContainEqual(expect.stringMatching(/^Prefers the conclusion more than the starter does: \d+%/));
    expect(lessons).toContainEqual(expect.stringMatching(/^Proposes Results more often/));
  });

  it('are not put in use when they do clearly worse, and can still be chosen', async () => {
    const workspace = project();
    answerFrom(workspace, 'Conclusion', topics.slice(0, 4));
    const { active: sound } = await retrained(workspace);
    answerFrom(workspace, 'Approach', topics.slice(4, 5));
    const { active, versions, held } = await retrained(workspace);

    expect([active, held, versions[0]!.worseAt]).toEqual([sound, false, 'spans']);
    expect((await retrained(workspace)).versions).toEqual(versions);
    await dispatch(workspace, 'models.use', { id: versions[0]!.id });
    expect(await stateOf(workspace)).toMatchObject({ active: versions[0]!.id, held: false, pending: 0 });
  });

  it('show nothing in blind mode', async () => {
    const workspace = project();
    workspace.store.setLocal(BATCH, { for: null, mode: 'blind' });

    for (const name of ['models.review', 'models.tallies', 'answers.secondLook'] as const) {
      await expect(dispatch(workspace, name, {})).rejects.toMatchObject({ code: 'not-allowed' });
    }
  });
});
