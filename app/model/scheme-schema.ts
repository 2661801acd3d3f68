// Apart from facets.ts, so that the window's first screen does not load zod.
import { z } from 'zod';
import type { FacetScheme } from './facets.ts';

export const schemeSchema = z.object({
  facets: z
    .array(z.object({ id: z.string().min(1), label: z.string().min(1), description: z.string() }))
    .min(1)
    .refine((facets) => new Set(facets.map(({ id }) => id)).size === facets.length, 'each facet needs its own name'),
}) satisfies z.ZodType<FacetScheme>;
