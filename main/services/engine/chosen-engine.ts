import { readFileSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { decodeText } from '../../../app/formats/decode.ts';
import { checkLimit } from '../../../app/formats/limits.ts';
import { readModelFile, trainedOn, type TrainedModel } from '../../../app/methods/model-file.ts';
import type { Weights } from '../../../app/methods/pipeline.ts';
import { completeRecipe, withSettings } from '../../../app/methods/recipe.ts';
import { methodOf } from '../../../app/methods/registry.ts';
import { seenBy } from '../../../app/methods/seen-papers.ts';
import { SCISUMM_SCHEME } from '../../../app/model/facets.ts';
import { DEFAULT_SEED, type Recipe, type ResourcePaths, type Stage } from '../../../app/model/recipe.ts';
import { Refusal, type Notice } from '../../../app/model/refusal.ts';
import { startersOf, type Engine } from '../../engine/engine.ts';
import { loadInputs } from '../import/import-inputs.ts';
import { schemeOf } from '../project/settings.ts';
import { labelledTopics } from '../project/topics.ts';
import { Workspace, type Job } from '../workspace.ts';

/** How a command chooses its methods. A stage's key holds a method id. */
export interface MethodFlags extends ResourcePaths, Partial<Record<Stage, string>> {
  set?: string[];
  seed?: number;
  model?: string;
  train?: string[];
}

/** The methods that the flags name, and otherwise those of `base` or the defaults. `stages` are those of the command. */
export function recipeFromFlags(flags: MethodFlags, stages: readonly Stage[], base?: Recipe): Recipe {
  const recipe = completeRecipe(base);
  for (const stage of stages) {
    const method = flags[stage];
    if (method !== undefined && method !== recipe[stage].method) recipe[stage] = { method, params: {} };
  }
  return withSettings(recipe, flags.set ?? [], stages);
}

/** Absolute paths. A file that is missing is refused now, even if no method would have read it. */
export function pathsFromFlags({ vectors, lexicon }: ResourcePaths): ResourcePaths {
  for (const path of [vectors, lexicon]) if (path !== undefined) statSync(path);
  return { vectors: vectors && resolve(vectors), lexicon: lexicon && resolve(lexicon) };
}

export function readModel(path: string): TrainedModel {
  const file = statSync(path);
  if (file.isDirectory()) throw new Refusal('bad-input', `${path}: this is a folder. Choose a model file.`);
  checkLimit(path, 'historyBytes', file.size);
  return readModelFile(path, decodeText(readFileSync(path)).text);
}

/** Trains these stages from zero, side by side, on all the answers and summaries in the workspace. */
export async function trainModel(
  { store, pool }: Workspace,
  flags: MethodFlags,
  stages: readonly Stage[],
  { signal, report }: Job,
): Promise<TrainedModel> {
  const recipe = recipeFromFlags(flags, stages);
  const env = { ...pathsFromFlags(flags), seed: flags.seed ?? DEFAULT_SEED, scheme: schemeOf(store) };
  const topics = labelledTopics(store, { use: 'best' });
  const trainable = stages.filter((stage) => methodOf(stage, recipe[stage].method).training);
  let done = 0;
  report({ step: 'Training', done, total: trainable.length });
  const parts = await Promise.all(
    trainable.map(async (stage) => {
      const work = { engine: { recipe, env, weights: {} }, topics, stage };
      const weights = await pool.run('proposals', 'train', work, { lane: 'batch', signal });
      report({ step: 'Training', done: ++done, total: trainable.length });
      return weights;
    }),
  );
  const files = { vectors: env.vectors && basename(env.vectors), lexicon: env.lexicon && basename(env.lexicon) };
  return {
    card: { recipe, seed: env.seed, scheme: env.scheme, ...trainedOn(topics), ...files },
    weights: parts.reduce<Weights>((all, part) => ({ ...all, ...part }), {}),
  };
}

/** The training topics get a workspace of their own, because they may have the same ids as those to work on. */
async function trainApart(paths: string[], flags: MethodFlags, stages: readonly Stage[], job: Job) {
  const workspace = new Workspace();
  try {
    const { notices } = await loadInputs(workspace, paths, job);
    return { model: await trainModel(workspace, flags, stages, job), notices };
  } finally {
    await workspace.close();
  }
}

/** What the user should know before trusting the results on these topics. */
function warningsFor(engine: Engine, model: TrainedModel | null, stages: readonly Stage[], topics: string[]): string[] {
  const starters = startersOf(engine, stages);
  const own = model && stages.some((stage) => model.weights[engine.recipe[stage].method]) ? [model] : [];
  const seen = topics.filter(seenBy([...own, ...starters].map(({ card }) => card)));
  const warnings = [];
  if (seen.length > 0) {
    const named = seen.slice(0, 5).join(', ') + (seen.length > 5 ? ` and ${seen.length - 5} more` : '');
    warnings.push(`The model was trained on ${named}, so its results there are too good to report.`);
  }
  if (model && starters.length > 0) {
    const ids = starters.flatMap(({ weights }) => Object.keys(weights)).join(' and ');
    warnings.push(`The model has no weights for ${ids}, so the bundled ones are used.`);
  }
  for (const resource of ['vectors', 'lexicon'] as const) {
    const file = model?.card[resource];
    if (file && !engine.env[resource]) warnings.push(`The model was trained with ${file}. Give it with --${resource}.`);
  }
  return warnings;
}

/**
 * The engine that a command's flags ask for, to work on the topics in `workspace`: with a model that is trained now,
 * one from a file, or the bundled one.
 */
export async function engineFromFlags(
  { store }: Workspace,
  flags: MethodFlags,
  stages: readonly Stage[],
  job: Job,
): Promise<{ engine: Engine; notices: Notice[]; warnings: string[] }> {
  const paths = pathsFromFlags(flags);
  const { model, notices } = flags.train
    ? await trainApart(flags.train, flags, stages, job)
    : { model: flags.model === undefined ? null : readModel(flags.model), notices: [] };
  // Inputs without answers say nothing of a scheme, and then the model's own is meant.
  const own = schemeOf(store);
  const scheme = own === SCISUMM_SCHEME ? (model?.card.scheme ?? own) : own;
  const engine = {
    recipe: recipeFromFlags(flags, stages, model?.card.recipe),
    env: { ...paths, seed: flags.seed ?? model?.card.seed ?? DEFAULT_SEED, scheme },
    weights: model?.weights ?? {},
  };
  return { engine, notices, warnings: warningsFor(engine, model, stages, store.topicIds()) };
}
