import type { experimentRequests } from '../../../app/api/experiments.ts';
import { describeMethods } from '../../../app/methods/registry.ts';
import { Refusal } from '../../../app/model/refusal.ts';
import { proposalSetup, setProposalSetup } from '../proposals/setup.ts';
import type { Handlers } from '../workspace.ts';
import { writeOutput } from '../write-outputs.ts';
import { keptRun, keptRuns, runAndKeep } from './kept-runs.ts';
import { tableFiles } from './outputs.ts';
import { scoreAgainstProject } from './score.ts';

export const experimentHandlers: Handlers<typeof experimentRequests> = {
  'experiments.overview': (workspace) => ({
    methods: describeMethods(),
    active: proposalSetup(workspace).recipe,
    runs: keptRuns(workspace).cards().reverse(),
  }),
  'experiments.run'(workspace, { design, ...chosen }, job) {
    const [test = [], runs] = [chosen.test, chosen.runs].map((paths) => paths.map(({ chosenPath }) => chosenPath));
    return runAndKeep(workspace, { ...design, test: test.length > 0 ? test : undefined, runs }, job);
  },
  'experiments.kept': (workspace, { id }) => keptRun(workspace, id),
  'experiments.remove'(workspace, { id }) {
    keptRuns(workspace).remove(id);
    return null;
  },
  'experiments.export'(workspace, { id, format, table, path }) {
    const text = tableFiles(keptRun(workspace, id).result).get(`${format === 'csv' ? table : 'results'}.${format}`);
    if (text === undefined) throw new Refusal('not-found', `This run has no table "${table}". Choose another.`);
    writeOutput(path.chosenPath, text);
    return null;
  },
  'experiments.score': (workspace, { system }, job) => scoreAgainstProject(workspace, system.chosenPath, job),
  'experiments.use'(workspace, { recipe }) {
    const setup = proposalSetup(workspace);
    setProposalSetup(workspace, { ...setup, recipe: { ...setup.recipe, ...recipe } });
    return null;
  },
};
