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
