// Apart from facets.ts, so that the window's first screen does not load zod.
import { z } from 'zod';
import type { FacetScheme } from './facets.ts';

const named = z.object({ id: z.string().min(1), label: z.string().min(1), description: z.string() });
const areDistinct = (parts: { id: string }[]): boolean => new Set(parts.map(({ id }) => id)).size === parts.length;

const questionSchema = named.omit({ description: true }).extend({
  values: z
    .array(named.extend({ key: z.string().regex(/^[a-z0-9]?$/) }))
    .min(1)
    .refine(areDistinct, 'each value needs its own name'),
  multiple: z.boolean(),
  required: z.boolean(),
});

export const schemeSchema = z.object({
  facets: z.array(named).refine(areDistinct, 'each facet needs its own name'),
  questions: z.array(questionSchema).refine(areDistinct, 'each question needs its own name').optional(),
}) satisfies z.ZodType<FacetScheme>;
