import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Keeps the tests' snapshots out of the developer's own. */
export default function ownSnapshots() {
  const folder = mkdtempSync(join(tmpdir(), 'citespan-snapshots-'));
  process.env.CITESPAN_SNAPSHOTS = folder;
  return () => rmSync(folder, { recursive: true, force: true });
}
