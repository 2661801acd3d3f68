import { z } from 'zod';
import { modeSchema } from './answer.ts';

/** The local setting that marks a file as a batch. Its mode holds for whoever opens the file. */
export const BATCH = 'batch';
export const batchSchema = z.object({ for: z.string().nullable(), mode: modeSchema });
export type Batch = z.infer<typeof batchSchema>;
