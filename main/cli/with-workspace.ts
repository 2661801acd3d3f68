import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { Workspace, type Job, type WorkspaceOptions } from '../services/workspace.ts';
import { clearProgress, showProgress } from './terminal.ts';

/**
 * Runs a command on a project, or on an empty one in memory if no path is given. Ctrl+C cancels the job.
 * A project that was created for a command that then fails is removed again.
 */
export async function withWorkspace<Result>(
  options: WorkspaceOptions,
  work: (workspace: Workspace, job: Job) => Result | Promise<Result>,
): Promise<Result> {
  const created = options.path !== undefined && !existsSync(options.path) ? options.path : null;
  const workspace = new Workspace(options);
  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  process.once('SIGINT', interrupt).once('SIGTERM', interrupt);
  let leftEmpty = false;
  try {
    return await work(workspace, { signal: interruption.signal, report: showProgress });
  } catch (error) {
    leftEmpty = created !== null && workspace.store.topicIds().length === 0;
    throw error;
  } finally {
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
    clearProgress();
    await workspace.close();
    if (created && leftEmpty) await rm(created, { force: true });
  }
}
