import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { Workspace, type WorkspaceOptions } from '../services/workspace.ts';

/**
 * Works on a project, or on an empty one in memory if no path is given. A project that was created for work that then
 * fails is removed again.
 */
export async function withWorkspace<Result>(
  options: WorkspaceOptions,
  work: (workspace: Workspace) => Result | Promise<Result>,
): Promise<Result> {
  const created = options.path !== undefined && !existsSync(options.path) ? options.path : null;
  const workspace = new Workspace(options);
  let leftEmpty = false;
  try {
    return await work(workspace);
  } catch (error) {
    leftEmpty = created !== null && workspace.store.topicIds().length === 0;
    throw error;
  } finally {
    await workspace.close();
    if (created && leftEmpty) await rm(created, { force: true });
  }
}
