import { z } from 'zod';
import { schemeSchema } from '../model/scheme-schema.ts';
import { byText } from '../model/identity.ts';
import { recipeSchema, STAGES } from '../model/recipe.ts';
import { Refusal, refusalAt } from '../model/refusal.ts';
import type { LabelledTopic } from '../model/topic.ts';
import type { AnyMethod } from './method.ts';
import { registry } from './registry.ts';
import { paperDigest } from './seen-papers.ts';

const KIND = 'citespan-model';
const FORMAT = 2;

const modelSchema = z.object({
  card: z.object({
    recipe: recipeSchema,
    seed: z.int(),
    scheme: schemeSchema,
    /** The reference papers that it was trained on, none of which may be used to score it. */
    works: z.array(z.string()),
    /** The `paperDigest` of each. Format 1 has none. */
    digests: z.array(z.string()).optional(),
    answers: z.int().nonnegative(),
    /** The names of the files that were used in place of the bundled ones. */
    vectors: z.string().optional(),
    lexicon: z.string().optional(),
    proposals: z.string().optional(),
  }),
  /** By method id. */
  weights: z.record(z.string(), z.unknown()),
});
export type TrainedModel = z.infer<typeof modelSchema>;

/** How many citances of a topic have an answer with spans. */
export function answerCount({ labels }: Pick<LabelledTopic, 'labels'>): number {
  return new Set(labels.filter(({ answer }) => answer.kind === 'spans').map(({ citance }) => citance)).size;
}

/** What a card says of the training data. */
export function trainedOn(
  topics: readonly LabelledTopic[],
): Pick<TrainedModel['card'], 'works' | 'digests' | 'answers'> {
  const used = topics.filter((topic) => answerCount(topic) > 0 || topic.summaries.length > 0);
  return {
    works: used.map(({ id }) => id).sort(byText),
    digests: used.map(({ paper }) => paperDigest(paper)).sort(byText),
    answers: used.reduce((sum, topic) => sum + answerCount(topic), 0),
  };
}

/** JSON, with the card on a line of its own, ahead of the weights. */
export function modelFileText({ card, weights }: TrainedModel): string {
  const parts = Object.entries({ kind: KIND, format: FORMAT, card, weights });
  return `{\n${parts.map(([key, value]) => `"${key}": ${JSON.stringify(value)}`).join(',\n')}\n}\n`;
}

function parsedJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** Reads and checks a model file, the weights of each method included. */
export function readModelFile(file: string, text: string): TrainedModel {
  const refusal = (cause: string): Refusal => refusalAt('bad-input', file, cause);
  const checked = <Value>(schema: z.ZodType<Value>, value: unknown, ...place: string[]): Value => {
    const parsed = schema.safeParse(value);
    if (parsed.success) return parsed.data;
    const { path, message } = parsed.error.issues[0]!;
    throw refusal(`the model is damaged at ${[...place, ...path].join('.')} (${message}). Train it again.`);
  };

  const json = parsedJson(text);
  const header = z.object({ kind: z.literal(KIND), format: z.int().positive() }).safeParse(json);
  if (!header.success) throw refusal('this is not a whole Citespan model. Choose a file that "citespan train" wrote.');
  if (header.data.format > FORMAT) throw refusal('a newer Citespan wrote this model. Update Citespan to use it.');
  const { card, weights } = checked(modelSchema, json);
  const methods = STAGES.flatMap((stage): AnyMethod[] => registry[stage]);
  for (const [id, own] of Object.entries(weights)) {
    const training = methods.find((method) => method.id === id)?.training;
    if (!training) throw refusal(`it has weights for "${id}", which this Citespan cannot use. Update Citespan.`);
    weights[id] = checked(training.model, own, 'weights', id);
  }
  return { card, weights };
}
