import { z } from 'zod';
import type { TrainedModel } from '../../app/methods/model-file.ts';
import { completeRecipe, withSettings } from '../../app/methods/recipe.ts';
import { methodOf } from '../../app/methods/registry.ts';
import { seenBy } from '../../app/methods/seen-papers.ts';
import { citanceNumber } from '../../app/model/citance.ts';
import { SCISUMM_SCHEME } from '../../app/model/facets.ts';
import { OUTSIDE, type OutsideProposals } from '../../app/model/outside-run.ts';
import { DEFAULT_SEED, type Recipe, type Stage } from '../../app/model/recipe.ts';
import { missingResources, ownResources, resourcesIn } from '../../app/model/resources.ts';
import { someOf } from '../../app/model/wording.ts';
import { startersOf, type Engine } from '../engine/engine.ts';
import { readModel, resourcePaths, trainModel } from '../services/engine/models.ts';
import { runNamed } from '../services/engine/outside-runs.ts';
import { checkCopy, isProjectFile, loadInputs } from '../services/import/import-inputs.ts';
import { citancesOf } from '../services/project/citances.ts';
import { schemeOf } from '../services/project/settings.ts';
import { referencePaper } from '../services/project/topics.ts';
import type { Workspace } from '../services/workspace.ts';
import { checkUsage, oneOrMore, paths, wholeNumber, wrongUsage, type Call } from './command.ts';
import { withWorkspace } from './with-workspace.ts';

/** What every command that runs a method takes. */
export const methodOptions = z.strictObject({
  /** Projects, topic folders, folders or ZIPs of topics, and annotation files. */
  inputs: paths,
  /** The id of the facet classifier. */
  facets: z.string().optional(),
  /** Parameters, each as `key=value`. */
  set: oneOrMore(z.string()).optional(),
  /** For all that is random. */
  seed: wholeNumber(0).optional(),
  ...ownResources.shape,
});

/** Those of a command whose weights need not be the bundled ones. */
export const modelOptions = methodOptions.extend({
  /** A model file that `train` wrote. */
  model: z.string().optional(),
  /** Inputs to train on, from zero, in place of a model. */
  train: paths.optional(),
});

/** A stage's key holds a method's id. */
type Chosen = z.output<typeof modelOptions> & Partial<Record<Stage, string>>;

/** The methods that were chosen, and otherwise those of `base` or the defaults. `stages` are those of the command. */
function recipeOf(chosen: Chosen, stages: readonly Stage[], base?: Recipe): Recipe {
  const recipe = completeRecipe(base);
  for (const stage of stages) {
    const method = chosen[stage];
    if (method !== undefined && method !== recipe[stage].method) recipe[stage] = { method, params: {} };
  }
  return withSettings(recipe, chosen.set ?? [], stages);
}

/** The run from elsewhere, if one was given, matched to the topics of the workspace. */
async function runFor(workspace: Workspace, { proposals }: Chosen, call: Call): Promise<OutsideProposals | undefined> {
  if (proposals === undefined) return undefined;
  const { run, notices, warnings } = await runNamed(workspace, proposals, call);
  call.notify(notices);
  call.warn(warnings);
  return run;
}

/** Trains these stages, from zero, on the workspace. */
export async function trainChosen(
  workspace: Workspace,
  chosen: Chosen,
  stages: readonly Stage[],
  call: Call,
): Promise<TrainedModel> {
  const [recipe, seed] = [recipeOf(chosen, stages), chosen.seed ?? DEFAULT_SEED];
  const run = await runFor(workspace, chosen, call);
  return trainModel(workspace, { ...resourcesIn(chosen), recipe, seed, run }, stages, call);
}

/** Works on the inputs in memory. Unknown methods and parameters are refused before any input is read. */
export function withInputs<Result>(
  chosen: Chosen,
  stages: readonly Stage[],
  call: Call,
  work: (workspace: Workspace) => Promise<Result>,
): Promise<Result> {
  const { inputs, model, train = [] } = chosen;
  if (model !== undefined && train.length > 0) {
    throw wrongUsage('Give a model or inputs to train on, but not both.', 'model', 'train');
  }
  if (chosen.context === OUTSIDE && chosen.proposals === undefined)
    throw wrongUsage(`${OUTSIDE} needs a run to propose from.`, 'proposals');
  checkUsage(() => {
    for (const stage of stages) if (chosen[stage] !== undefined) methodOf(stage, chosen[stage]);
    // A model file brings its own methods, so its parameters can only be checked once it is read.
    if (model === undefined) recipeOf(chosen, stages);
  });
  const read = [inputs, train, model ?? [], Object.values(resourcesIn(chosen))].flat();
  const [first = ''] = inputs;
  // A project may be far larger than the memory that working on it topic by topic needs.
  const copyOf = inputs.length === 1 && isProjectFile(first) ? first : undefined;
  return withWorkspace({ inputs: read, copyOf }, async (workspace) => {
    if (copyOf) checkCopy(workspace, copyOf);
    else call.notify((await loadInputs(workspace, inputs, call)).notices);
    return work(workspace);
  });
}

async function modelOf(chosen: Chosen, stages: readonly Stage[], call: Call): Promise<TrainedModel | null> {
  const { train, model } = chosen;
  if (!train) return model === undefined ? null : readModel(model);
  // The training topics get a workspace of their own, because they may have the same ids as those to work on.
  return withWorkspace({}, async (workspace) => {
    call.notify((await loadInputs(workspace, train, call)).notices);
    return trainChosen(workspace, chosen, stages, call);
  });
}

/** What the user should know before trusting the results on these topics. */
function warningsFor(
  engine: Engine,
  model: TrainedModel | null,
  stages: readonly Stage[],
  { store }: Workspace,
): string[] {
  const starters = startersOf(engine, stages);
  const own = model && stages.some((stage) => model.weights[engine.recipe[stage].method]) ? [model] : [];
  const isSeen = seenBy([...own, ...starters].map(({ card }) => card));
  const seen = store.topicIds().filter((id) => isSeen({ id, paper: referencePaper(store, id) }));
  const warnings = [];
  if (seen.length > 0) {
    warnings.push(`The model was trained on ${someOf(seen)}, so its results there are too good to report.`);
  }
  if (model && starters.length > 0) {
    const ids = starters.flatMap(({ weights }) => Object.keys(weights)).join(' and ');
    warnings.push(`The model has no weights for ${ids}, so the bundled ones are used.`);
  }
  return [...warnings, ...missingResources(model?.card ?? {}, engine.env)];
}

/** The engine for the topics in `workspace`: with a model that is trained now, one from a file, or the bundled one. */
export async function chosenEngine(
  workspace: Workspace,
  chosen: Chosen,
  stages: readonly Stage[],
  call: Call,
): Promise<Engine> {
  const { store } = workspace;
  const files = { ...resourcePaths(chosen), run: await runFor(workspace, chosen, call) };
  const model = await modelOf(chosen, stages, call);
  // Inputs without answers say nothing of a scheme, and then the model's own is meant.
  const own = schemeOf(store);
  const scheme = own === SCISUMM_SCHEME ? (model?.card.scheme ?? own) : own;
  const engine = {
    recipe: recipeOf(chosen, stages, model?.card.recipe),
    env: { ...files, seed: chosen.seed ?? model?.card.seed ?? DEFAULT_SEED, scheme },
    weights: model?.weights ?? {},
  };
  const isOutside = engine.recipe.context.method === OUTSIDE && stages.includes('context');
  const lacking = (isOutside ? store.topicIds() : []).flatMap((topic) =>
    citancesOf(store, topic).flatMap((one) =>
      files.run?.has(one.id) ? [] : `citance ${citanceNumber(one)} of ${topic}`,
    ),
  );
  if (lacking.length > 0)
    call.warn([`The run has nothing for ${someOf(lacking)}. The default ranker stands in there.`]);
  const ownStages = isOutside && lacking.length === 0 ? stages.filter((stage) => stage !== 'context') : stages;
  call.warn(warningsFor(engine, model, ownStages, workspace));
  return engine;
}
