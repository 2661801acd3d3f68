// What the methods that rest on a random forest have in common.
import { z } from 'zod';
import { isTree, type Forest } from '../learning/forest.ts';

export const treesParam = z.int().min(1).max(1000).default(100).describe('How many trees the forest has');

/** No forest is bundled, and one grown on fewer answers than this only repeats them. */
export const FOREST_MIN_ANSWERS = 10;

export const forestSchema: z.ZodType<Forest> = z
  .object({ classes: z.int().min(0).max(10_000), trees: z.array(z.custom<Forest['trees'][number]>()) })
  .refine(({ classes, trees }) => trees.every((tree) => isTree(tree, classes)), 'a tree of the forest is damaged');
