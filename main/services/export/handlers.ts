import type { exportRequests } from '../../../app/api/corpus.ts';
import type { Handlers } from '../workspace.ts';
import { exportProject, previewExport } from './export-project.ts';

export const exportHandlers: Handlers<typeof exportRequests> = {
  'corpus.previewExport': previewExport,
  'corpus.export': (workspace, { folder, ask, ...choice }, job) =>
    exportProject(workspace, { folder: folder.chosenPath, ask }, choice, job),
};
