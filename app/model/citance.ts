import { z } from 'zod';
import { byText, contentId } from './identity.ts';

/** How one file listed a citance. It is kept as written, so that an export gives it back. */
const listingSchema = z.object({
  /** The annotator whose own file this was; null for a topic's list. */
  by: z.string().nullable(),
  /** The record's place in the file, from 0. */
  position: z.int().nonnegative(),
  /** The file's own number for it. Numbers repeat and differ between files, so this is never a key. */
  number: z.string(),
  /** Other cells that a format wants back, by field name. */
  cells: z.record(z.string(), z.string()),
});

/** A passage that cites a paper. A project holds one row for each file that listed it, all with the same `id`. */
export const citanceSchema = z.object({
  id: z.string(),
  cited: z.string().min(1),
  citing: z.string(),
  /** Plain text, without markup. */
  text: z.string(),
  marker: z.string(),
  /** Its sentences in the citing paper, where they are known. */
  sids: z.array(z.int().nonnegative()),
  listing: listingSchema,
});
export type Citance = z.infer<typeof citanceSchema>;

/** A change to a citance's extent. The citance keeps its id, and so its answers. */
export const citanceRepairSchema = citanceSchema.pick({ text: true, sids: true }).extend({
  rejected: z.boolean(),
  /** In format 1, the judgements that were given on another extent. Later answers state their own. */
  unsettles: z.array(z.string()).optional(),
  /** The answers and requests that its author had before them. */
  settles: z.array(z.string()).optional(),
});

/** An annotator's repair, made without the say over other people's work. `from` is the text that they found. */
export const repairRequestSchema = citanceRepairSchema
  .pick({ text: true, sids: true, rejected: true })
  .extend({ from: z.string() });

/** What screens, files and messages call a citance: the number in its list, which outlasts rejections and additions. */
export function citanceNumber({ listing }: Pick<Citance, 'listing'>): string {
  return listing.number;
}

/** What data sets and rankings call a citance: the id that it came with, if it had one. */
export function publicId({ id, listing }: Pick<Citance, 'id' | 'listing'>): string {
  return listing.cells.id ?? id;
}

export function lettersAndDigits(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

export function sameWording(a: string, b: string): boolean {
  return a === b || lettersAndDigits(a) === lettersAndDigits(b);
}

/** `occurrence` counts earlier records of the same file with the same citing work and text. */
export function citanceId(citance: Pick<Citance, 'cited' | 'citing' | 'text'>, occurrence: number): string {
  return contentId([citance.cited, citance.citing, lettersAndDigits(citance.text), occurrence]);
}

/**
 * One row for each citance, in reading order, whatever order the rows arrived in.
 * The listing of `annotator` is preferred, then the topic's own list.
 */
export function distinctCitances(rows: readonly Citance[], annotator?: string): Citance[] {
  const rank = ({ listing: { by } }: Citance): number => (by === annotator ? 0 : by === null ? 1 : 2);
  const ordered = rows.toSorted(
    (a, b) =>
      rank(a) - rank(b) ||
      byText(a.listing.by ?? '', b.listing.by ?? '') ||
      a.listing.position - b.listing.position ||
      byText(contentId(a), contentId(b)),
  );
  const first = new Map<string, Citance>();
  for (const row of ordered) if (!first.has(row.id)) first.set(row.id, row);
  return [...first.values()];
}
