import { existsSync } from 'node:fs';
import type { corpusRequests } from '../../../app/api/corpus.ts';
import { resourcePath } from '../../jobs/locations.ts';
import type { Handlers } from '../workspace.ts';
import { exportProject, previewExport } from './export-project.ts';
import { importInputs } from './import-inputs.ts';

export const corpusHandlers: Handlers<typeof corpusRequests> = {
  'corpus.import': (workspace, { paths }, job) =>
    importInputs(
      workspace,
      paths.map(({ chosenPath }) => chosenPath),
      job,
    ),
  'corpus.importExample': (workspace, _input, job) =>
    importInputs(workspace, ['corpus', 'answers'].map((part) => resourcePath('example', part)).filter(existsSync), job),
  'corpus.previewExport': previewExport,
  'corpus.export': (workspace, { folder, ask, ...choice }, job) =>
    exportProject(workspace, { folder: folder.chosenPath, ask }, choice, job),
};
