import { STAGES, type Choice, type Recipe, type Stage } from '../model/recipe.ts';
import { Refusal } from '../model/refusal.ts';
import type { Resource } from '../model/resources.ts';
import type { AnyMethod } from './method.ts';
import { methodOf, registry, type MethodOf } from './registry.ts';

const defaultsOf = (method: AnyMethod): Choice['params'] => method.params.parse({}) as Choice['params'];

/** A stage's method with all its parameters. Unknown methods, unknown parameters and wrong values are refused. */
export function resolve<S extends Stage>(stage: S, choice: Choice): { method: MethodOf<S>; params: Choice['params'] } {
  const method = methodOf(stage, choice.method);
  const known = Object.keys(defaultsOf(method));
  const unknown = Object.keys(choice.params).find((key) => !known.includes(key));
  if (unknown !== undefined) {
    throw new Refusal(
      'bad-input',
      `${method.id} has no parameter "${unknown}". It has: ${known.join(', ') || 'none'}.`,
    );
  }
  const parsed = method.params.safeParse(choice.params);
  if (parsed.success) return { method, params: parsed.data as Choice['params'] };
  const problems = parsed.error.issues.map(({ path, message }) => `parameter ${path.join('.')}: ${message}`);
  throw new Refusal('bad-input', `${method.id}, ${problems.join('; ')}. Give it another value, or leave it out.`);
}

/** The name of the bundled weights for a choice, or null if its method has none. */
export function starterNameOf(stage: Stage, choice: Choice): string | null {
  const { method, params } = resolve(stage, choice);
  if (!method.training?.starter) return null;
  const other = Object.entries(method.training.otherStarters ?? {}).find(([, { when }]) =>
    Object.entries(when).every(([key, value]) => params[key] === value),
  );
  return other?.[0] ?? method.training.startsAs ?? method.id;
}

/** A checked recipe that spells out every stage and parameter, so that it means the same when defaults change. */
export function completeRecipe(partial: Partial<Recipe> = {}): Recipe {
  const complete = (stage: Stage): Choice => {
    const { method, params } = resolve(stage, partial[stage] ?? { method: registry[stage][0]!.id, params: {} });
    return { method: method.id, params };
  };
  return { context: complete('context'), facets: complete('facets'), summary: complete('summary') };
}

/** Numbers and true or false mean themselves; anything else is text. */
function valueOf(written: string): unknown {
  if (written === 'true' || written === 'false') return written === 'true';
  return written.trim() !== '' && Number.isFinite(Number(written)) ? Number(written) : written;
}

/**
 * Applies settings such as `k1=0.9` or `facets.cost=1`. A key may name its stage or method before a dot; otherwise it
 * goes to the first of `stages` whose method has it.
 */
export function withSettings(recipe: Recipe, settings: readonly string[], stages: readonly Stage[] = STAGES): Recipe {
  const changed = completeRecipe(recipe);
  for (const setting of settings) {
    const [, owner, key = '', value = ''] = /^(?:([^.=]+)\.)?([^=]+)=(.*)$/s.exec(setting) ?? [];
    const owners = owner ? STAGES.filter((one) => one === owner || changed[one].method === owner) : stages;
    const stage = owners.find((one) => Object.hasOwn(changed[one].params, key));
    if (!stage) {
      const known = stages.flatMap((one) => Object.keys(changed[one].params).map((name) => `${one}.${name}`));
      throw new Refusal('bad-input', `Cannot set "${setting}". Write key=value with one of: ${known.join(', ')}.`);
    }
    changed[stage].params[key] = valueOf(value);
  }
  return completeRecipe(changed);
}

/** What the methods of these stages draw on. */
export function needsOf(recipe: Recipe, stages: readonly Stage[] = STAGES): Resource[] {
  const needs = stages.flatMap((stage) => {
    const { method, params } = resolve(stage, recipe[stage]);
    return (method as AnyMethod).needs?.(params) ?? [];
  });
  return [...new Set(needs)];
}
