import { basename, dirname } from 'node:path';
import { beginIntake } from '../../store/intakes.ts';
import { KEPT_READINGS } from '../../store/readings.ts';
import { atOnce, stepwise, type Steps } from '../steps.ts';
import type { Job, Workspace } from '../workspace.ts';

const MOST_FILES = 8;

/** Adds papers in one transaction, which can be taken back as an import can. */
export async function takeIn(
  workspace: Workspace,
  files: readonly string[],
  adding: () => Steps<void>,
  job: Job,
): Promise<void> {
  const { store } = workspace;
  // Many files are remembered by their folders.
  const named = files.length > MOST_FILES ? files.map((file) => dirname(file)) : files;
  const names = [...new Set(named.map((path) => basename(path)))].slice(0, MOST_FILES);
  function* steps(): Steps<void> {
    const record = beginIntake(store, [KEPT_READINGS]);
    yield* adding();
    record({ kind: 'import', files: names, at: workspace.now().toISOString() });
  }
  // Beside a window, an answer that was saved during a pause would be rolled back with the papers.
  if (workspace.besideWindow) store.transaction(() => atOnce(steps(), job.report));
  else await store.pausingTransaction(() => stepwise(steps(), job));
  workspace.emit({ type: 'changed', topics: null, kinds: null });
}
