import { z } from 'zod';
import { judgementSchema, modeSchema, rulingSchema } from './answer.ts';
import { citanceRepairSchema, repairRequestSchema } from './citance.ts';
import { contentId } from './identity.ts';
import { schemeSchema } from './scheme-schema.ts';
import { summaryEditsSchema, writtenSummarySchema } from './summary.ts';

/** Everything that can be edited, with what its revisions' `subject` names. */
export const bodySchemas = {
  /** A citance. One chain for each author. */
  judgement: judgementSchema,
  /** A citance. */
  ruling: rulingSchema,
  /** A citance. */
  repair: citanceRepairSchema,
  /** A citance. One chain for each author. */
  repairRequest: repairRequestSchema,
  /** A work in the topic: the reference paper, whose work is the topic itself, or a citing paper. */
  edition: z.object({ paper: z.string() }),
  /** A work in the topic. The body names the row in `sources` that holds or locates its PDF. */
  pdf: z.object({ source: z.string() }),
  /** The summary's kind. One chain for each author. */
  summary: writtenSummarySchema,
  /** Empty. One chain for each author. */
  summaryEdits: summaryEditsSchema,
  /** An annotator to whom the topic was handed out. */
  handout: z.object({ mode: modeSchema }),
  /** An annotator whose answers count as another's. This and the rest belong to the project, not to a topic. */
  alias: z.object({ sameAs: z.string() }),
  /** An annotator. */
  assignment: z.object({ mode: modeSchema }),
  /** Empty. */
  guidelines: z.object({ text: z.string() }),
  /** Empty. */
  scheme: schemeSchema,
  /** Empty. */
  steering: z.object({ learnFromOthers: z.boolean() }),
};
export type RevisionKind = keyof typeof bodySchemas;
export type Body<Kind extends RevisionKind> = z.infer<(typeof bodySchemas)[Kind]>;

/** The `topic` of revisions that concern the whole project. */
export const PROJECT = '';

const envelopeSchema = z.object({
  id: z.string().min(1),
  kind: z.enum(Object.keys(bodySchemas) as RevisionKind[]),
  topic: z.string(),
  subject: z.string(),
  author: z.string(),
  /** The revisions that this one supersedes. They alone decide what is current. */
  parents: z.array(z.string()),
  /** The revision that this one undoes, or the undo that it redoes. */
  reverts: z.string().optional(),
  /** Shared by the revisions that one action made, which are undone together. */
  step: z.string().optional(),
  /** When a person made it. It never decides what is current. See `isImported`. */
  at: z.string().optional(),
  body: z.unknown(),
});

export interface Revision<Kind extends RevisionKind = RevisionKind> extends Omit<
  z.infer<typeof envelopeSchema>,
  'kind' | 'body'
> {
  kind: Kind;
  /** Null withdraws. */
  body: Body<Kind> | null;
}

/** Checks a revision from outside. Throws a `ZodError`. */
export function parseRevision(value: unknown): Revision {
  const envelope = envelopeSchema.parse(value);
  return { ...envelope, body: bodySchemas[envelope.kind].nullable().parse(envelope.body) };
}

/** A revision that comes from a file. Its id derives from its content, so importing it again adds nothing. */
export function importedRevision<Kind extends RevisionKind>(
  content: Pick<Revision<Kind>, 'kind' | 'topic' | 'subject' | 'author' | 'body'>,
  parents: string[] = [],
): Revision<Kind> {
  return { ...content, parents, id: contentId([content, parents]) };
}

/** It came from a file, and nobody made it in Citespan. Such a revision has no time, so that its id is its content's. */
export const isImported = ({ at }: Pick<Revision, 'at'>): boolean => at === undefined;
