import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeCopy } from './copies.ts';
import { removeScratchFolder } from './files.ts';
import { Store } from './store.ts';

/**
 * Writes a project to be sent: it starts as a copy of `original` without its PDFs, or empty, and `fill` completes it. The target is a
 * compacted copy of that draft, so nothing that `fill` removed lingers in free pages, and it appears whole or not at all.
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
    // A PDF's location is of no use on another computer, and it gives away the sender's folders.
    draft.run("DELETE FROM sources WHERE id IN (SELECT json ->> '$.body.source' FROM revisions WHERE kind = 'pdf')");
    const result = await fill(draft);
    writeCopy(draft, target);
    return result;
  } catch (error) {
    throw error instanceof Error && 'path' in error ? Object.assign(error, { path: target }) : error;
  } finally {
    draft?.close();
    removeScratchFolder(folder);
  }
}
