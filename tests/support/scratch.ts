import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { Workspace, type WorkspaceOptions } from '../../main/services/workspace.ts';

/** A folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'citespan-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A project in a real file, closed when the test ends. */
export function scratchWorkspace(options: WorkspaceOptions = {}) {
  const path = options.path ?? join(scratchFolder(), 'test.citespan');
  const workspace = new Workspace({ create: true, annotator: 'A', ...options, path });
  onTestFinished(() => (workspace.closed.aborted ? undefined : workspace.close()));
  return workspace;
}

export const quietJob = { signal: new AbortController().signal, report: () => undefined };
