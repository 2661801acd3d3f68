import { readFileSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { decodeText } from '../../../app/formats/decode.ts';
import { checkLimit } from '../../../app/formats/limits.ts';
import { readModelFile, trainedOn, type TrainedModel } from '../../../app/methods/model-file.ts';
import type { Weights } from '../../../app/methods/pipeline.ts';
import { methodOf } from '../../../app/methods/registry.ts';
import type { OutsideProposals } from '../../../app/model/outside-run.ts';
import type { Recipe, Stage } from '../../../app/model/recipe.ts';
import { refusalAt } from '../../../app/model/refusal.ts';
import { resourcesIn, type ResourcePaths } from '../../../app/model/resources.ts';
import { schemeOf } from '../project/settings.ts';
import { labelledTopics } from '../project/topics.ts';
import type { Job, Workspace } from '../workspace.ts';

/** Absolute paths. A file that is missing is refused now, even if no method would have read it. */
export function resourcePaths({ proposals, ...files }: ResourcePaths): ResourcePaths {
  const paths = resourcesIn(files, (path) => {
    statSync(path);
    return resolve(path);
  });
  return { ...paths, ...resourcesIn({ proposals }) };
}

export function readModel(path: string): TrainedModel {
  const file = statSync(path);
  if (file.isDirectory()) throw refusalAt('bad-input', path, 'this is a folder. Choose a model file.');
  checkLimit(path, 'historyBytes', file.size);
  return readModelFile(path, decodeText(readFileSync(path)).text);
}

export interface Training extends ResourcePaths {
  recipe: Recipe;
  seed: number;
  run?: OutsideProposals;
}

/** Trains these stages from zero, side by side, on all the answers and summaries in the workspace. */
export async function trainModel(
  { store, pool }: Workspace,
  { recipe, seed, run, ...files }: Training,
  stages: readonly Stage[],
  { signal, report }: Job,
): Promise<TrainedModel> {
  const env = { ...resourcePaths(files), run, seed, scheme: schemeOf(store) };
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
  return {
    card: { recipe, seed, scheme: env.scheme, ...trainedOn(topics), ...resourcesIn(env, (path) => basename(path)) },
    weights: parts.reduce<Weights>((all, part) => ({ ...all, ...part }), {}),
  };
}
