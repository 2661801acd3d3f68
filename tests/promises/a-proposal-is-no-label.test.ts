import { randomUUID } from 'node:crypto';
import { expect, it } from 'vitest';
import { dispatch } from '../../main/services/dispatch.ts';
import { labelledTopics } from '../../main/services/project/topics.ts';
import { exported, imported } from '../support/imported-files.ts';
import { inventedTopic, rowsOf } from '../support/invented-topics.ts';
import { scratchWorkspace } from '../support/scratch.ts';
import { judgementOf } from '../support/small-topic.ts';

it("promise 3: a model's proposal never becomes a label until a person confirms it", async () => {
  const workspace = scratchWorkspace();
  const { id: topic, paper, citances } = inventedTopic(1);
  workspace.add(rowsOf(inventedTopic(1)));
  const labels = async () => {
    await dispatch(workspace, 'models.retrain', {});
    const state = () => dispatch(workspace, 'models.state', {});
    await expect.poll(state, { timeout: 60_000 }).toMatchObject({ retraining: false, failure: null });
    const { records } = imported(exported(workspace.store, 'corpus'));
    return {
      trainedOn: (await state()).versions[0]!.answers,
      inExperiments: labelledTopics(workspace.store, { use: 'best' })[0]!.labels.length,
      inExports: records.filter(({ sids }) => sids !== 'unanswered').length,
      confirmedInSummaries: (await dispatch(workspace, 'summary.written', { topic })).confirmed.length,
    };
  };

  const proposals = [];
  for (const { id } of citances)
    proposals.push(await dispatch(workspace, 'proposals.forCitance', { topic, citance: id }));
  expect((await dispatch(workspace, 'summary.generated', { topic })).links).not.toEqual([]);
  expect(Object.values(await labels())).toEqual([0, 0, 0, 0]);

  const judgement = judgementOf(paper, proposals[0]!.proposed.slice(0, 1));
  await dispatch(workspace, 'annotate.save', {
    id: randomUUID(),
    topic,
    citance: citances[0]!.id,
    parents: [],
    judgement,
  });
  expect(Object.values(await labels())).toEqual([1, 1, 1, 1]);
});
