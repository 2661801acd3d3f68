import type { proposalRequests } from '../../../app/api/proposals.ts';
import { OUTSIDE } from '../../../app/model/outside-run.ts';
import { runsKept } from '../../store/kept-proposals.ts';
import { proposalSetup } from '../engine/setup.ts';
import { citancesOf } from '../project/citances.ts';
import type { Handlers } from '../workspace.ts';
import { choicesFor } from './choices.ts';
import { proposalFor, rankingFor } from './for-citance.ts';
import { keepRun, removeRun, useRun } from './kept-runs.ts';

export const proposalHandlers: Handlers<typeof proposalRequests> = {
  'proposals.forCitance': proposalFor,
  'proposals.ranking': rankingFor,
  'proposals.facet': proposalFor,
  'proposals.choices': choicesFor,
  async 'proposals.warmUp'(workspace, { topic = workspace.store.topicIds()[0] }) {
    const [first] = topic === undefined ? [] : citancesOf(workspace.store, topic);
    if (first) await proposalFor(workspace, { topic: first.cited, citance: first.id });
    return null;
  },
  'runs.keep': (workspace, { path, name }, job) => keepRun(workspace, { path: path.chosenPath, name }, job),
  'runs.list'(workspace) {
    const { proposals, recipe } = proposalSetup(workspace);
    const inUse = recipe.context.method === OUTSIDE ? 'proposes' : 'weighed';
    return runsKept(workspace.store).map((run) => ({ ...run, use: run.name === proposals ? inUse : 'unused' }));
  },
  'runs.use': useRun,
  'runs.remove': removeRun,
};
