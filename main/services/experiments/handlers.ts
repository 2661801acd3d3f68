import type { experimentRequests } from '../../../app/api/experiments.ts';
import { variantsOf } from '../../../app/evaluation/variants.ts';
import { describeMethods } from '../../../app/methods/registry.ts';
import type { Stage } from '../../../app/model/recipe.ts';
import { Refusal } from '../../../app/model/refusal.ts';
import { proposalSetup, setProposalSetup } from '../engine/setup.ts';
import { writeText } from '../outputs/write.ts';
import type { Handlers } from '../workspace.ts';
import { answersDigest, keptRun, keptRuns, runAndKeep } from './kept-runs.ts';
import { tableFiles } from './outputs.ts';
import { topicSetOf } from './read-topics.ts';
import { scoreAgainstProject } from './score.ts';

export const experimentHandlers: Handlers<typeof experimentRequests> = {
  'experiments.overview': (workspace) => ({
    methods: describeMethods(),
    active: proposalSetup(workspace).recipe,
    runs: keptRuns(workspace).cards().reverse(),
  }),
  'experiments.variants'(_workspace, { design }) {
    const variants = variantsOf(design);
    const names = (stage: Stage): string[] => variants[stage].map(({ name }) => name);
    return { context: names('context'), facets: names('facets'), summary: names('summary') };
  },
  'experiments.run'(workspace, { design, ...chosen }, job) {
    const [test = [], runs] = [chosen.test, chosen.runs].map((paths) => paths.map(({ chosenPath }) => chosenPath));
    return runAndKeep(workspace, { ...design, test: test.length > 0 ? test : undefined, runs }, job);
  },
  'experiments.kept'(workspace, { id }) {
    const run = keptRun(workspace, id);
    return { ...run, outdated: run.answers !== answersDigest(topicSetOf(workspace.store)) };
  },
  'experiments.remove'(workspace, { id }) {
    keptRuns(workspace).remove(id);
    workspace.emit({ type: 'runs' });
    return null;
  },
  'experiments.tables'(workspace, { id, format, table }) {
    const text = tableFiles(keptRun(workspace, id).result).get(`${format === 'csv' ? table : 'results'}.${format}`);
    if (text === undefined) throw new Refusal('not-found', `This run has no table "${table}". Choose another.`);
    return text;
  },
  'experiments.save': (workspace, { text, path }) => writeText(workspace, path.chosenPath, text),
  'experiments.score': (workspace, { system }, job) => scoreAgainstProject(workspace, system.chosenPath, job),
  'experiments.use'(workspace, { recipe }) {
    const setup = proposalSetup(workspace);
    setProposalSetup(workspace, { ...setup, recipe: { ...setup.recipe, ...recipe } });
    return null;
  },
};
