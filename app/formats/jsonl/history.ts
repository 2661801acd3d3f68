import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { z } from 'zod';
import { citanceSchema } from '../../model/citance.ts';
import { byText, canonicalJson } from '../../model/identity.ts';
import { paperSchema, sealPaper, textOf, type Paper } from '../../model/paper.ts';
import { parseRevision, type Revision } from '../../model/revision.ts';
import type { Rows } from '../../model/rows.ts';
import { someOf } from '../../model/wording.ts';
import { decodeText } from '../decode.ts';
import { Unreadable } from '../unreadable.ts';
import { asLine } from './lines.ts';
import { digestOf, notRestored, type Restore } from './textless.ts';

const FORMAT = 'citespan-history';
const VERSION = 2;

const headerSchema = z.object({ format: z.literal(FORMAT), version: z.int(), rows: z.int() });
/** Answers are offsets into a paper's text, so a paper that was edited must not pass under its old id. */
const sealedSchema = paperSchema.refine((paper) => sealPaper(paper).id === paper.id);
/** A paper without its text. `gaps` holds the white space before each sentence and after the last. */
const textlessSchema = z.looseObject({
  id: z.string(),
  work: z.string(),
  sentences: z.array(z.looseObject({ start: z.int(), end: z.int() })),
  digests: z.array(z.string()),
  gaps: z.array(z.string()),
});
const sourceSchema = z.object({ id: z.string(), name: z.string(), hex: z.string() });

export const jsonLine = (value: unknown): string => asLine(canonicalJson(value));

/** The order in which they were made, as undo needs it, but the same however they reached this project. */
function inOrderMade(revisions: readonly Revision[]): Revision[] {
  const depths = new Map<string, number>();
  for (const { id, parents } of revisions) {
    depths.set(id, 1 + parents.reduce((most, parent) => Math.max(most, depths.get(parent) ?? 0), 0));
  }
  return revisions.toSorted(
    (a, b) => byText(a.at ?? '', b.at ?? '') || depths.get(a.id)! - depths.get(b.id)! || byText(a.id, b.id),
  );
}

function withoutText({ text, ...paper }: Paper): z.infer<typeof textlessSchema> {
  const edges = [0, ...paper.sentences.flatMap(({ start, end }) => [start, end]), text.length];
  const gaps = edges.flatMap((start, at) => (at % 2 === 0 ? text.slice(start, edges[at + 1]) : []));
  return { ...paper, digests: paper.sentences.map((sentence) => digestOf(textOf({ text }, sentence))), gaps };
}

function withText(
  { digests, gaps, ...paper }: z.infer<typeof textlessSchema>,
  restore: Restore | undefined,
): Paper | null {
  const texts = restore?.(
    paper.sentences.map(({ start, end }, at) => ({ length: end - start, digest: digests[at] ?? '' })),
    String(paper.title),
  );
  return texts ? sealedSchema.parse({ ...paper, text: gaps.map((gap, at) => gap + (texts[at] ?? '')).join('') }) : null;
}

/** Rows of one kind, which need not all be in memory at once. An array will do. */
export type Counted<Row> = Iterable<Row> & { length: number };

export type History = Pick<Rows, 'revisions'> & { [Kind in 'papers' | 'citances' | 'sources']: Counted<Rows[Kind][0]> };

/** Every row of a project, one a line. `sources` are those whose bytes it holds: paths do not travel. */
export function* historyLines(
  { papers, citances, revisions, sources }: History,
  { text = true } = {},
): Generator<string> {
  const rows = papers.length + citances.length + revisions.length + sources.length;
  yield jsonLine({ format: FORMAT, version: VERSION, rows });
  for (const paper of papers) yield jsonLine(text ? { paper } : { textless: withoutText(paper) });
  for (const citance of citances) yield jsonLine({ citance });
  for (const revision of inOrderMade(revisions)) yield jsonLine({ revision });
  for (const { id, name, bytes } of sources) yield jsonLine({ source: { id, name, hex: bytesToHex(bytes!) } });
}

export function writeHistory(rows: Rows, options?: { text?: boolean }): string {
  return [...historyLines({ ...rows, sources: rows.sources.filter(({ bytes }) => bytes) }, options)].join('');
}

export function isHistory(bytes: Uint8Array): boolean {
  return decodeText(bytes.subarray(0, 400)).text.includes(`"${FORMAT}"`);
}

function addRow(rows: Rows, row: Record<string, unknown>): void {
  if ('paper' in row) rows.papers.push(sealedSchema.parse(row.paper));
  else if ('citance' in row) rows.citances.push(citanceSchema.parse(row.citance));
  else if ('revision' in row) rows.revisions.push(parseRevision(row.revision));
  else {
    const { id, name, hex } = sourceSchema.parse(row.source);
    rows.sources.push({ id, name, path: null, bytes: hexToBytes(hex) });
  }
}

/**
 * All or nothing, because part of a history could bring back an answer that was withdrawn. Only citing papers whose text
 * cannot be restored are left out, and named in `lacking`.
 */
export function readHistory(file: string, text: string, restore?: Restore): Rows & { lacking: string[] } {
  const [first, ...lines] = text.split(/\r\n?|\n/).flatMap((json, index) => (json.trim() ? { json, index } : []));
  const read = <Value>(line: typeof first, parse: (value: unknown) => Value, message: string): Value => {
    try {
      return parse(JSON.parse(line?.json ?? ''));
    } catch {
      throw new Unreadable(file, `line ${(line?.index ?? 0) + 1}`, message);
    }
  };
  const foreign = 'this is not the history of a Citespan project. Choose the project.jsonl of an export.';
  const header = read(first, (value) => headerSchema.parse(value), foreign);
  if (header.version > VERSION) throw new Unreadable(file, '', 'a newer Citespan wrote it. Upgrade to read it.');

  const rows: Rows = { papers: [], citances: [], revisions: [], sources: [] };
  const damaged = 'the line is damaged or was edited, so none of the file was taken. Export it again.';
  const unrestored = new Map<string, string>();
  const add = (row: Record<string, unknown>): void => {
    if (!('textless' in row)) return addRow(rows, row);
    const outline = textlessSchema.parse(row.textless);
    const paper = withText(outline, restore);
    if (paper) rows.papers.push(paper);
    else unrestored.set(outline.id, outline.work);
  };
  for (const line of lines) read(line, (value) => add(value as Record<string, unknown>), damaged);
  const isUnrestored = ({ body }: Revision): boolean => !!body && 'paper' in body && unrestored.has(body.paper);
  const vital = rows.revisions
    .filter((one) => isUnrestored(one) && one.subject === one.topic)
    .map(({ topic }) => topic);
  if (vital.length > 0) throw notRestored(file, someOf(vital), !!restore);
  rows.revisions = rows.revisions.filter((one) => !isUnrestored(one));
  const papers = new Set(rows.papers.map(({ id }) => id));
  const orphan = rows.revisions.some(({ body }) => body && 'paper' in body && !papers.has(body.paper));
  if (lines.length < header.rows || orphan)
    throw new Unreadable(file, '', 'lines are missing from it. Export it again.');
  return { ...rows, lacking: [...unrestored.values()] };
}
