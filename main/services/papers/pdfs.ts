import { existsSync, readFileSync, statSync } from 'node:fs';
import { checkLimit } from '../../../app/formats/limits.ts';
import { Unreadable } from '../../../app/formats/unreadable.ts';
import type { Box } from '../../../app/model/box.ts';
import { textOf } from '../../../app/model/paper.ts';
import { Refusal } from '../../../app/model/refusal.ts';
import type { Source } from '../../../app/model/rows.ts';
import type { Store } from '../../store/store.ts';
import { currentBody } from '../project/chains.ts';
import { paperOf } from '../project/topics.ts';
import type { Job, Workspace } from '../workspace.ts';
import { watched } from '../watched.ts';

/** A PDF in which fewer of the sentences are found is another paper. */
const MIN_FOUND_SHARE = 0.1;
const PAPERS_KEPT = 20;

/** The boxes of the editions that were shown last, oldest first. */
const boxesKept = (): Map<string, Box[][]> => new Map();

/** A work's PDF, if the project holds it or it still lies where it was found. */
export function heldPdf(store: Store, topic: string, work: string): Source | null {
  const id = currentBody(store, { kind: 'pdf', topic, subject: work })?.source;
  const source = id === undefined ? null : store.source(id);
  return source && (source.bytes ?? (source.path !== null && existsSync(source.path))) ? source : null;
}

export function worksWithPdf(store: Store, topic: string): string[] {
  const works = new Set(store.revisions('pdf', topic).map(({ subject }) => subject));
  return [...works].filter((work) => heldPdf(store, topic, work));
}

/** The path may come from someone else's project, so it is opened only if it is an ordinary file named as a PDF. */
function bytesAt(path: string): Uint8Array {
  const stats = statSync(path);
  if (!stats.isFile() || !/\.pdf$/i.test(path)) throw new Unreadable(path, '', 'it is not a PDF. Add the paper again.');
  checkLimit(path, 'pdfBytes', stats.size);
  return new Uint8Array(readFileSync(path));
}

export async function pdfWithBoxes(
  workspace: Workspace,
  { topic, work }: { topic: string; work: string },
  { signal }: Job,
): Promise<{ bytes: Uint8Array; boxes: Box[][] }> {
  const source = heldPdf(workspace.store, topic, work);
  if (!source)
    throw new Refusal(
      'not-found',
      `The PDF of ${work} is not at hand. Add it to the topic, or put it back where it was.`,
    );
  const paper = paperOf(workspace.store, topic, work);
  const sentences = paper?.sentences.map((sentence) => textOf(paper, sentence)) ?? [];
  const [file, bytes] = [source.name, source.bytes ?? bytesAt(source.path!)];
  const [kept, key] = [workspace.kept(boxesKept), `${source.id} ${paper?.id}`];
  const boxes =
    kept.get(key) ??
    (await watched(file, signal, (options) =>
      workspace.pool.run('papers', 'locate', { file, bytes, sentences }, options),
    ));
  if (boxes.filter((lines) => lines.length > 0).length < MIN_FOUND_SHARE * sentences.length) {
    throw new Unreadable(file, '', `its text is not that of ${work}. Check that it is the same paper.`);
  }
  kept.set(key, boxes);
  if (kept.size > PAPERS_KEPT) kept.delete(kept.keys().next().value!);
  return { bytes, boxes };
}
