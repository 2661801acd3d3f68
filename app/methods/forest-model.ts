// What the methods that rest on a random forest have in common.
import { z } from 'zod';
import { trustIn } from '../learning/adaptation.ts';
import { fitForest, isTree, type Forest, type ForestExample } from '../learning/forest.ts';
import { seededRandom } from '../learning/random.ts';
import type { TrainingTopic } from './method.ts';

export const treesParam = z.int().min(1).max(1000).default(100).describe('How many trees the forest has');

/** No forest is bundled, and one grown on fewer answers than this only repeats them. */
export const FOREST_MIN_ANSWERS = 10;

export const forestSchema: z.ZodType<Forest> = z
  .object({ classes: z.int().min(0).max(10_000), trees: z.array(z.custom<Forest['trees'][number]>()) })
  .refine(({ classes, trees }) => trees.every((tree) => isTree(tree, classes)), 'a tree of the forest is damaged');

interface Growth {
  /** Those that the examples come from. */
  topics: readonly TrainingTopic[];
  examples: readonly ForestExample[];
  classes: number;
  trees: number;
  seed: number;
}

/**
 * Grows a forest from zero, or corrects `start`. A tree cannot be bent towards new answers, so trees grown on them
 * replace some of the old ones, and the more answers there are, the more of them.
 */
export function forestOf({ topics, examples, classes, trees, seed }: Growth, start: Forest | null): Forest {
  const old = start?.trees ?? [];
  const answers = topics.flatMap((topic) => topic.answers).reduce((sum, { weight }) => sum + weight, 0);
  const count = old.length > 0 ? Math.round(trustIn(answers) * old.length) : trees;
  const grown = fitForest(examples, classes, count, seededRandom(seed)).trees;
  return { classes, trees: [...grown, ...old.slice(grown.length)] };
}
