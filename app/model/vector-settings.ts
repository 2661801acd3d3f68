import { DEFAULT_SEED } from './recipe.ts';

export const MAX_DIMENSIONS = 4096;

/** Those of the bundled vectors. They suit a text of a few million words. */
export const DEFAULT_VECTOR_SETTINGS = {
  dimensions: 100,
  window: 5,
  /** Rarer words get no vector. */
  minCount: 5,
  negatives: 5,
  subsample: 0.001,
  epochs: 8,
  seed: DEFAULT_SEED,
};

export type VectorSettings = typeof DEFAULT_VECTOR_SETTINGS & { threads: number };
