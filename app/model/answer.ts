import { z } from 'zod';
import { canonicalJson } from './identity.ts';
import { spanSchema } from './paper.ts';
import { tidyChoices } from './questions.ts';
import { mergeSpans } from './spans.ts';

/** The values chosen for the project's further questions. */
const questions = z.record(z.string(), z.array(z.string())).optional();

export const answerSchema = z.discriminatedUnion('kind', [
  /** Spans and facets are sets. The title as the only span means "the whole paper". */
  z.object({
    kind: z.literal('spans'),
    paper: z.string(),
    spans: z.array(spanSchema),
    facets: z.array(z.string()),
    questions,
  }),
  z.object({ kind: z.literal('no-match'), questions }),
  z.object({ kind: z.literal('bad-citance'), reason: z.string(), questions }),
]);
export type Answer = z.infer<typeof answerSchema>;

export const modeSchema = z.enum(['assisted', 'reveal', 'blind']);
export type Mode = z.infer<typeof modeSchema>;

/** A proposal as the annotator saw it. Sentences are given by `sid`. */
const shownSchema = z.object({
  method: z.string(),
  model: z.string(),
  /** Best first. */
  candidates: z.array(z.int()),
  proposed: z.array(z.int()),
  facet: z.string().nullable(),
  questions,
  /** How many places of the ranking came on the screen. It is 0 for a citance that was answered from its group's list. */
  depth: z.int().nonnegative().optional(),
  /** The paper was also ranked for words that the annotator chose. */
  searched: z.literal(true).optional(),
  /** What the starter would have shown in its place. It is left out where the two cannot be compared fairly. */
  starter: z.object({ candidates: z.array(z.int()), facet: z.string().nullable() }).optional(),
});
export type Shown = z.infer<typeof shownSchema>;

/** The citance's text as the person saw it. Imported answers and those of format 1 do not say. */
const givenFor = z.string().optional();

/** An answer that was taken over from a similar citance, or given to several at once. */
export const reuseSchema = z.enum(['copied', 'grouped']);
export type Reuse = z.infer<typeof reuseSchema>;

/** One person's answer for one citance. */
export const judgementSchema = z.object({
  answer: answerSchema,
  shown: z.union([shownSchema, z.literal('blind'), z.literal('imported')]),
  /** In the mode "answer, then reveal": what was answered before `shown` appeared. */
  beforeReveal: answerSchema.optional(),
  reuse: reuseSchema.optional(),
  unsure: z.boolean(),
  note: z.string(),
  /** Time spent on the citance for this revision. A group's time is shared among its answers. */
  seconds: z.number().nonnegative().optional(),
  /** Imported sentence numbers that the paper does not have. */
  unresolved: z.array(z.int()).optional(),
  givenFor,
});
export type Judgement = z.infer<typeof judgementSchema>;

/** An adjudication. It is stale once the answers that count differ from those `considered`. */
export const rulingSchema = z.object({
  answer: answerSchema,
  alsoValid: z.array(spanSchema),
  considered: z.array(z.string()),
  note: z.string(),
  givenFor,
});
export type Ruling = z.infer<typeof rulingSchema>;

/** Spans, facets and choices in their one stored form. */
export function tidyAnswer({ questions: given, ...rest }: Answer): Answer {
  const questions = tidyChoices(given);
  const answer = questions ? { ...rest, questions } : rest;
  if (answer.kind !== 'spans') return answer;
  return { ...answer, spans: mergeSpans(answer.spans), facets: [...new Set(answer.facets)].sort() };
}

/** The reason for calling a citance bad plays no part. */
export function sameAnswer(a: Answer, b: Answer): boolean {
  const gist = (answer: Answer): string => canonicalJson({ ...tidyAnswer(answer), reason: undefined });
  return gist(a) === gist(b);
}
