import { z } from 'zod';

/** What one annotator changed in a generated summary, by `sid`. It outlives regeneration. */
export const summaryEditsSchema = z.object({
  pinned: z.array(z.int()),
  removed: z.array(z.int()),
  order: z.array(z.int()),
});
