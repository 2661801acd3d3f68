import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Keeps the tests' snapshots and records of outputs out of the developer's own. */
export default function ownSnapshots() {
  const folder = mkdtempSync(join(tmpdir(), 'citespan-snapshots-'));
  process.env.CITESPAN_SNAPSHOTS = join(folder, 'snapshots');
  process.env.CITESPAN_STATE = join(folder, 'state');
  return () => rmSync(folder, { recursive: true, force: true });
}
