import { z } from 'zod';

/** A summary that a person wrote or a corpus supplied. Its revision's subject is its kind. */
export const writtenSummarySchema = z.object({
  /** Plain text. A summary made of the paper's sentences has one a line. */
  text: z.string(),
  /** For each line, the sentence that it quotes, where the source said so. */
  sids: z.array(z.int().nullable()).optional(),
});

export interface ReferenceSummary extends z.infer<typeof writtenSummarySchema> {
  /** `human`, `community` or `abstract`; the corpus also has a few that are `combined`. */
  kind: string;
  author: string;
}

/** The kinds of summary that the shared task has references for. */
export const SUMMARY_TARGETS = ['human', 'community', 'abstract'] as const;
export type SummaryTarget = (typeof SUMMARY_TARGETS)[number];

export const SUMMARY_FORMATS = ['txt', 'md', 'html'] as const;
export type SummaryFormat = (typeof SUMMARY_FORMATS)[number];

/** The shared task's limit. */
export const USUAL_WORDS = 250;

/** The index of a sentence of the paper, or for any other sentence `SOURCE:N`, where the source may be a citance. */
const lineIdSchema = z.union([z.int().nonnegative(), z.string()]);
export type LineId = z.infer<typeof lineIdSchema>;

export const MOST_WORDS = 5000;

/** What one annotator chose for a topic's generated summary. It outlives regeneration. */
export const summaryEditsSchema = z.object({
  /** The edition whose sentences are meant. */
  paper: z.string(),
  method: z.string(),
  words: z.int().min(1).max(MOST_WORDS),
  target: z.enum(SUMMARY_TARGETS),
  /** For the methods that can group by facet. */
  byFacet: z.boolean(),
  confirmedOnly: z.boolean(),
  /** Always in the summary, as far as they fit: the earlier pin goes first. Adding a sentence is pinning it. */
  pinned: z.array(lineIdSchema),
  removed: z.array(lineIdSchema),
  /** The summary as it was last arranged. Empty for the paper's order. */
  order: z.array(lineIdSchema),
});
export type SummaryEdits = z.infer<typeof summaryEditsSchema>;
