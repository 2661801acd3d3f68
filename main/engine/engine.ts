import { readFileSync } from 'node:fs';
import type { Env } from '../../app/methods/method.ts';
import type { TrainedModel } from '../../app/methods/model-file.ts';
import type { Weights } from '../../app/methods/pipeline.ts';
import { starterNameOf } from '../../app/methods/recipe.ts';
import { STAGES, type Recipe, type Stage } from '../../app/model/recipe.ts';
import { resourcePath } from '../locations.ts';
import { loadEnv, type EnvSpec } from './method-env.ts';

/** All that decides a proposal or a summary, as plain data that a task can be sent. */
export interface Engine {
  recipe: Recipe;
  env: EnvSpec;
  /** A method that has none here uses its bundled ones. */
  weights: Weights;
}

export interface StartedEngine {
  recipe: Recipe;
  env: Env;
  weights: Weights;
}

/** A starter's name is its method's id, unless the method has several. */
export const starterPath = (name: string): string => resourcePath('models', `${name}.json`);

const starters = new Map<string, TrainedModel>();

export function starterModel(name: string): TrainedModel {
  const model = starters.get(name) ?? (JSON.parse(readFileSync(starterPath(name), 'utf8')) as TrainedModel);
  starters.set(name, model);
  return model;
}

/** The bundled models that the engine falls back on in these stages. */
export function startersOf({ recipe, weights }: Engine, stages: readonly Stage[]): TrainedModel[] {
  return stages.flatMap((stage) => {
    const name = weights[recipe[stage].method] ? null : starterNameOf(stage, recipe[stage]);
    return name === null ? [] : starterModel(name);
  });
}

/** Loads what the methods of these stages need. */
export async function startEngine(engine: Engine, stages: readonly Stage[] = STAGES): Promise<StartedEngine> {
  const { recipe } = engine;
  const bundled = stages.flatMap((stage) =>
    startersOf(engine, [stage]).map((starter) => [recipe[stage].method, Object.values(starter.weights)[0]] as const),
  );
  const weights = { ...engine.weights, ...Object.fromEntries(bundled) };
  return { recipe, env: await loadEnv(engine.env, recipe, stages), weights };
}
