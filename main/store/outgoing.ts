import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeCopy } from './copies.ts';
import { removeScratchFolder } from './files.ts';
import { KEPT_READINGS } from './readings.ts';
import { Store } from './store.ts';

/** The local setting that lists the folders from which the project's corpus came. */
export const CORPUS_FOLDERS = 'corpus folders';

/**
 * Writes a project to be sent: it starts as a copy of `original` without its PDFs, or empty, and `fill` completes it.
 * The target is a compacted copy of that draft, so nothing that was removed lingers in free pages.
 */
export async function writeOutgoing<Result>(
  original: Store | null,
  target: string,
  fill: (draft: Store) => Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'citespan-'));
  const path = join(folder, 'draft');
  let draft: Store | undefined;
  try {
    if (original) writeCopy(original, path);
    draft = new Store(path, { create: true });
    // Locations are of no use on another computer, and they give away the sender's folders.
    draft.run("DELETE FROM sources WHERE id IN (SELECT json ->> '$.body.source' FROM revisions WHERE kind = 'pdf')");
    draft.run('DELETE FROM local WHERE key = ?', CORPUS_FOLDERS);
    // What can be taken back, and what was removed, is this project's own affair.
    draft.run('DELETE FROM intakes');
    draft.run('DELETE FROM bin');
    draft.run('DELETE FROM readings');
    draft.run('DELETE FROM local WHERE key = ?', KEPT_READINGS);
    const result = await fill(draft);
    writeCopy(draft, target);
    return result;
  } finally {
    draft?.close();
    removeScratchFolder(folder);
  }
}
