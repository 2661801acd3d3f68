import { completeRecipe, resolve, withSettings } from '../methods/recipe.ts';
import { registry } from '../methods/registry.ts';
import type { Design } from '../model/experiment.ts';
import { canonicalJson } from '../model/identity.ts';
import { STAGES, type Choice, type Recipe, type Stage } from '../model/recipe.ts';
import { Refusal } from '../model/refusal.ts';

/** A method with all its parameters, and what a table calls it. */
export interface Variant {
  name: string;
  choice: Choice;
}
export type Variants = Record<Stage, Variant[]>;

/** The baselines that stand in every table of their stage. */
export const MAJORITY = 'majority';
export const LEAD = 'lead';

const MOST_VARIANTS = 200;

function stageOf(id: string): Stage {
  const idsOf = (stage: Stage): string[] => registry[stage].map((method) => method.id);
  const stage = STAGES.find((one) => idsOf(one).includes(id));
  if (stage) return stage;
  const known = STAGES.flatMap(idsOf).join(', ');
  throw new Refusal('bad-input', `There is no method called "${id}". Choose from: ${known}.`);
}

const spelledOut = (stage: Stage, choice: Choice): Choice => completeRecipe({ [stage]: choice })[stage];

/** The id, and the parameters that were swept or differ from their defaults. */
function nameOf(stage: Stage, { method, params }: Choice, peers: readonly Choice[]): string {
  const others = [resolve(stage, { method, params: {} }), ...peers.filter((peer) => peer.method === method)];
  const changed = Object.entries(params)
    .filter(([key, value]) => others.some((other) => other.params[key] !== value))
    .map(([key, value]) => `${key}=${String(value)}`);
  return changed.length > 0 ? `${method} (${changed.join(', ')})` : method;
}

/**
 * Gives a setting to every method that has the parameter, once for each of its values. Without a stage or method
 * before a dot, it goes to the first stage in which a method has it.
 */
function swept(choices: Record<Stage, Choice[]>, setting: string): Record<Stage, Choice[]> {
  const [, owner, key = '', values = ''] = /^(?:([^.=]+)\.)?([^=]+)=(.*)$/s.exec(setting) ?? [];
  const takes = (stage: Stage, { method, params }: Choice): boolean =>
    [undefined, stage, method].includes(owner) && Object.hasOwn(params, key);
  const stage = STAGES.find((one) => choices[one].some((choice) => takes(one, choice)));
  if (!stage) {
    const known = STAGES.flatMap((one) => choices[one]).flatMap(({ method, params }) =>
      Object.keys(params).map((name) => `${method}.${name}`),
    );
    const cure = `Write key=value with one of: ${[...new Set(known)].join(', ')}.`;
    throw new Refusal('bad-input', `Cannot set "${setting}". ${cure}`);
  }
  const withValue = (choice: Choice, value: string): Choice =>
    withSettings(completeRecipe({ [stage]: choice }), [`${stage}.${key}=${value.trim()}`])[stage];
  const variants = choices[stage].flatMap((choice) =>
    takes(stage, choice) ? values.split(',').map((value) => withValue(choice, value)) : choice,
  );
  if (variants.length > MOST_VARIANTS) {
    throw new Refusal('bad-input', `"${setting}" makes over ${MOST_VARIANTS} variants. Sweep fewer values at once.`);
  }
  return { ...choices, [stage]: variants };
}

/**
 * All that a design tries. `base` comes from a recipe file or a model: it fills the stages for which no method is
 * named, and lends its parameters to its own methods. `withLead` asks for a table of summaries even if no summarizer is named.
 */
export function variantsOf(
  { methods, settings }: Pick<Design, 'methods' | 'settings'>,
  base: Partial<Recipe> = {},
  withLead = false,
): Variants {
  const chosen = (stage: Stage): Choice[] => {
    const ids = methods.filter((id) => stageOf(id) === stage);
    const fallback = stage === 'summary' ? base.summary : completeRecipe(base)[stage];
    const named = ids.map((method) => (base[stage]?.method === method ? base[stage] : { method, params: {} }));
    return (named.length === 0 && fallback ? [fallback] : named).map((choice) => spelledOut(stage, choice));
  };
  const choices = settings.reduce(swept, {
    context: chosen('context'),
    facets: chosen('facets'),
    summary: chosen('summary'),
  });
  const variants = (stage: Stage, baseline?: string): Variant[] => {
    const all = [...choices[stage]];
    if (baseline && (all.length > 0 || withLead)) all.push(spelledOut(stage, { method: baseline, params: {} }));
    const distinct = [...new Map(all.map((choice) => [canonicalJson(choice), choice])).values()];
    return distinct.map((choice) => ({ name: nameOf(stage, choice, distinct), choice }));
  };
  return { context: variants('context'), facets: variants('facets', MAJORITY), summary: variants('summary', LEAD) };
}
