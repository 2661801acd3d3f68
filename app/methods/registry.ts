import { z } from 'zod';
import { STAGES, type MethodInfo, type Stage } from '../model/recipe.ts';
import { Refusal } from '../model/refusal.ts';
import { bm25 } from './context/bm25.ts';
import { listwise } from './context/listwise/index.ts';
import { outside } from './context/outside.ts';
import { paperMethods } from './context/paper-methods.ts';
import { paperClassifiers } from './facets/paper-classifiers.ts';
import { svm } from './facets/svm.ts';
import type { AnyMethod, Contextualizer, FacetClassifier } from './method.ts';
import { summarizers } from './summaries/index.ts';

/** Every method, by stage. The first of each is the default. */
export const registry = {
  context: [listwise, bm25, ...paperMethods, outside] as Contextualizer[],
  facets: [svm, ...paperClassifiers] as FacetClassifier[],
  summary: summarizers,
};

export type MethodOf<S extends Stage> = (typeof registry)[S][number];

export function methodOf<S extends Stage>(stage: S, id: string): MethodOf<S> {
  const methods: readonly MethodOf<S>[] = registry[stage];
  const found = methods.find((method) => method.id === id);
  if (found) return found;
  const known = methods.map((method) => method.id).join(', ');
  throw new Refusal('bad-input', `There is no ${stage} method called "${id}". Choose one of: ${known}.`);
}

/** The registry as data, for the window and the command line. */
export function describeMethods(): MethodInfo[] {
  return STAGES.flatMap((stage) =>
    registry[stage].map((method: AnyMethod, position) => ({
      id: method.id,
      stage,
      label: method.label,
      description: method.description,
      source: method.source,
      isDefault: position === 0,
      trainable: method.training !== undefined,
      starter: method.training?.starter ?? false,
      needs: method.needs?.(method.params.parse({})) ?? [],
      params: z.toJSONSchema(method.params, { io: 'input' }) as MethodInfo['params'],
    })),
  );
}
