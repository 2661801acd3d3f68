import { z } from 'zod';
import type { Resource } from './resources.ts';

export const STAGES = ['context', 'facets', 'summary'] as const;
export type Stage = (typeof STAGES)[number];

export const choiceSchema = z.object({
  method: z.string(),
  /** Those that are left out take their defaults. */
  params: z.record(z.string(), z.unknown()).default({}),
});
/** A method, by its id, with its parameters. */
export type Choice = z.infer<typeof choiceSchema>;

/** A method and its parameters for each stage. */
export const recipeSchema = z.object({ context: choiceSchema, facets: choiceSchema, summary: choiceSchema });
export type Recipe = z.infer<typeof recipeSchema>;

export const DEFAULT_SEED = 1;

/** A line of the registry, as data. */
export interface MethodInfo {
  id: string;
  stage: Stage;
  label: string;
  description: string;
  /** The paper, section and equations that it follows. */
  source: string;
  isDefault: boolean;
  trainable: boolean;
  /** Weights come with Citespan, so that it works before any training. */
  starter: boolean;
  /** With its default parameters. */
  needs: Resource[];
  /** A JSON schema of an object. Each property has a description and a default. */
  params: { properties?: Record<string, { description?: string; default?: unknown }> };
}
