import type { learningRequests, ModelState } from '../../../app/api/learning.ts';
import { methodOf } from '../../../app/methods/registry.ts';
import { OUTSIDE } from '../../../app/model/outside-run.ts';
import { Refusal } from '../../../app/model/refusal.ts';
import { activeEngine } from '../engine/active-engine.ts';
import { pendingSince } from '../engine/corrections.ts';
import { retrainingOf } from '../engine/retraining.ts';
import { contentOf, inUse, lineageOf, putInUse, STARTER, versionsOf, vouchFor } from '../engine/versions.ts';
import { settingsOf } from '../project/settings.ts';
import { questionStates } from '../proposals/choices.ts';
import { assistedOnly } from '../team/access.ts';
import type { Handlers, Workspace } from '../workspace.ts';
import { reviewModels } from './review.ts';
import { secondLook } from './second-look.ts';
import { latelyIn, talliesIn } from './tallies.ts';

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
    .map(({ lineage: _, number, ...card }) => ({ ...card, label: `Version ${number}` }))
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
    pending: pendingSince(workspace, contentOf(workspace, active).learnt).length,
    lately: latelyIn(workspace),
    failure,
  };
}

function useVersion(workspace: Workspace, id: string): void {
  const lineage = lineageOf(workspace);
  const versions = [{ id: STARTER, worseAt: undefined }, ...versionsOf(workspace, lineage)];
  const place = versions.findIndex((version) => version.id === id);
  if (place < 0) throw new Refusal('not-found', 'That model is no longer kept. Choose another version.');
  putInUse(workspace, lineage, { active: id, held: place < versions.findLastIndex(({ worseAt }) => !worseAt) });
  vouchFor(workspace, lineage, contentOf(workspace, id).learnt);
  retrainingOf(workspace).cancel();
  workspace.emit({ type: 'models' });
}

function unlessBlind(workspace: Workspace): Workspace {
  if (settingsOf(workspace).mode !== 'blind') return workspace;
  throw new Refusal('not-allowed', 'Blind mode shows nothing of the model. Ask your lead for another mode.');
}

export const learningHandlers: Handlers<typeof learningRequests> = {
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
  'models.tallies': (workspace) => talliesIn(unlessBlind(workspace)),
  'models.review': (workspace, _, job) => reviewModels(unlessBlind(workspace), job),
  'answers.secondLook': assistedOnly(secondLook),
};
