import { DEFAULT_SEED } from '../../model/recipe.ts';
import type { SkipGramSettings } from './skip-gram.ts';

export interface VectorSettings extends SkipGramSettings {
  /** Rarer words get no vector. */
  minCount: number;
}

/** Those of the bundled vectors. They suit a few million words. */
export const DEFAULT_VECTOR_SETTINGS = {
  dimensions: 100,
  window: 5,
  minCount: 5,
  negatives: 5,
  subsample: 0.001,
  epochs: 8,
  seed: DEFAULT_SEED,
} satisfies Omit<VectorSettings, 'threads'>;
