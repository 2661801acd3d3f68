import type { ModelState, proposalRequests } from '../../../app/api/proposals.ts';
import { methodOf } from '../../../app/methods/registry.ts';
import { OUTSIDE } from '../../../app/model/outside-run.ts';
import { Refusal } from '../../../app/model/refusal.ts';
import { runsKept } from '../../store/kept-proposals.ts';
import { activeEngine } from '../engine/active-engine.ts';
import { hitsLately, pendingSince } from '../engine/corrections.ts';
import { retrainingOf } from '../engine/retraining.ts';
import { proposalSetup } from '../engine/setup.ts';
import { contentOf, inUse, lineageOf, putInUse, STARTER, versionsOf } from '../engine/versions.ts';
import { citancesOf } from '../project/citances.ts';
import type { Handlers, Workspace } from '../workspace.ts';
import { choicesFor, questionStates } from './choices.ts';
import { proposalFor } from './for-citance.ts';
import { keepRun, removeRun, useRun } from './kept-runs.ts';

async function modelState(workspace: Workspace): Promise<ModelState> {
  const {
    recipe: { context, facets },
    env,
    caveat,
  } = await activeEngine(workspace);
  const { running, failure } = retrainingOf(workspace);
  const lineage = lineageOf(workspace);
  const { active, held } = inUse(workspace, lineage);
  const versions = versionsOf(workspace, lineage)
    .map(({ id, number, at, answers, topics }) => ({ id, label: `Version ${number}`, at, answers, topics }))
    .reverse();
  return {
    methods: {
      context: context.method === OUTSIDE ? env.proposals! : methodOf('context', context.method).label,
      facets: methodOf('facets', facets.method).label,
    },
    questions: questionStates(workspace),
    standingIn: caveat !== null,
    active,
    versions: [...versions, { id: STARTER, label: 'Starter', at: null, answers: 0, topics: [] }],
    retraining: running,
    held,
    pending: pendingSince(workspace, contentOf(workspace, active).learnt),
    lately: hitsLately(workspace),
    failure,
  };
}

function useVersion(workspace: Workspace, id: string): void {
  const lineage = lineageOf(workspace);
  const ids = [STARTER, ...versionsOf(workspace, lineage).map((version) => version.id)];
  if (!ids.includes(id)) throw new Refusal('not-found', 'That model is no longer kept. Choose another version.');
  putInUse(workspace, lineage, { active: id, held: id !== ids.at(-1) });
  retrainingOf(workspace).cancel();
}

export const proposalHandlers: Handlers<typeof proposalRequests> = {
  'proposals.forCitance': proposalFor,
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
  'models.state': modelState,
  'models.retrain'(workspace) {
    retrainingOf(workspace).start();
    return null;
  },
  'models.cancel'(workspace) {
    retrainingOf(workspace).cancel();
    return null;
  },
  'models.use'(workspace, { id }) {
    useVersion(workspace, id);
    return null;
  },
};
