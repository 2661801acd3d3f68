import { z } from 'zod';
import { byText } from '../../model/identity.ts';
import type { FacetClassifier } from '../method.ts';

/** The weight of the answers that gave each facet. */
const modelSchema = z.object({ counts: z.array(z.tuple([z.string(), z.number().nonnegative()])) });

/** The counts that it starts from weigh as much as this many new answers, so that a project's own habits soon prevail. */
const START_WEIGHT = 20;

export const majority: FacetClassifier<unknown, z.infer<typeof modelSchema>> = {
  id: 'majority',
  label: 'Commonest facet',
  description: 'Always proposes the facet that the training answers give most often.',
  source: 'The baseline that any classifier must beat; see Cohan and Goharian (2017), Figure 3',
  params: z.object({}),
  training: {
    model: modelSchema,
    starter: true,
    train(topics, _params, _env, start) {
      const total = start?.counts.reduce((sum, [, count]) => sum + count, 0) || 1;
      const counts = new Map(start?.counts.map(([facet, count]) => [facet, (START_WEIGHT * count) / total]));
      for (const { facets, weight } of topics.flatMap(({ answers }) => answers)) {
        for (const facet of facets) counts.set(facet, (counts.get(facet) ?? 0) + weight);
      }
      return { counts: [...counts].sort(([a], [b]) => byText(a, b)) };
    },
  },
  prepare: (_topic, _params, model) => () => new Map(model.counts),
};
