import { randomUUID } from 'node:crypto';
import type { KeptRunReport, RunUse } from '../../../app/api/proposals.ts';
import { completeRecipe } from '../../../app/methods/recipe.ts';
import { OUTSIDE } from '../../../app/model/outside-run.ts';
import { Refusal } from '../../../app/model/refusal.ts';
import { dropProposals, keepProposals, runsKept } from '../../store/kept-proposals.ts';
import { readOutsideRun, RUNS_CHANGED } from '../engine/outside-runs.ts';
import { proposalSetup, setProposalSetup } from '../engine/setup.ts';
import { countsIn } from '../project/counts.ts';
import { settingsOf } from '../project/settings.ts';
import type { Job, Workspace } from '../workspace.ts';

/** One run is in use at a time. The default ranker keeps its parameters when it goes on to weigh a run. */
export function useRun(workspace: Workspace, { name, use }: { name: string; use: RunUse }): void {
  const setup = proposalSetup(workspace);
  if (use === 'unused' && setup.proposals !== name) return;
  if (use !== 'unused' && !runsKept(workspace.store).some((run) => run.name === name)) {
    throw new Refusal('not-found', `The project no longer keeps the run ${name}. Choose another.`);
  }
  const [usual, now] = [completeRecipe().context, setup.recipe.context];
  const stays = now.method === usual.method || (use === 'unused' && now.method !== OUTSIDE);
  const context = use === 'proposes' ? { method: OUTSIDE, params: {} } : stays ? now : usual;
  setProposalSetup(workspace, {
    ...setup,
    recipe: { ...setup.recipe, context },
    proposals: use === 'unused' ? undefined : name,
  });
}

/** Keeps a run as proposals, and puts it in use. */
export async function keepRun(
  workspace: Workspace,
  { path, name }: { path: string; name: string },
  job: Job,
): Promise<KeptRunReport> {
  const { store } = workspace;
  if (settingsOf(workspace).mode === 'blind') {
    throw new Refusal('not-allowed', `${store.path}: it is answered blind, so it takes no proposals. Ask your lead.`);
  }
  const { rows, ...remarks } = await readOutsideRun(workspace, path, job);
  job.signal.throwIfAborted();
  return store.transaction(() => {
    const replaced = dropProposals(store, ['run', name]);
    keepProposals(
      store,
      rows.map((row) => ({ ...row, run: name })),
    );
    store.setLocal(RUNS_CHANGED, randomUUID());
    useRun(workspace, { name, use: 'proposes' });
    const topics = new Set(rows.map(({ topic }) => topic)).size;
    return {
      name,
      topics,
      citances: rows.length,
      lacking: Math.max(0, countsIn(store).citances - rows.length),
      replaced,
      ...remarks,
    };
  });
}

/** Answers keep their record that it was shown. */
export function removeRun(workspace: Workspace, { name }: { name: string }): void {
  workspace.store.transaction(() => {
    useRun(workspace, { name, use: 'unused' });
    dropProposals(workspace.store, ['run', name]);
    workspace.store.setLocal(RUNS_CHANGED, randomUUID());
  });
  workspace.emit({ type: 'models' });
}
