import { existsSync } from 'node:fs';
import type { corpusRequests } from '../../../app/api/corpus.ts';
import { pathsOf } from '../../../app/api/request.ts';
import { resourcePath } from '../../jobs/locations.ts';
import type { Handlers } from '../workspace.ts';
import { exportProject, previewExport } from './export-project.ts';
import { importInputs, previewImport } from './import-inputs.ts';
import { lastIntake, undoIntake } from './undo-intake.ts';

export const corpusHandlers: Handlers<typeof corpusRequests> = {
  'corpus.previewImport': (workspace, { paths, annotator }, job) =>
    previewImport(workspace, pathsOf(paths), job, { annotator }),
  'corpus.import': (workspace, { paths, ...options }, job) => importInputs(workspace, pathsOf(paths), job, options),
  'corpus.lastIntake': ({ store }) => lastIntake(store),
  'corpus.undoIntake': undoIntake,
  'corpus.importExample': (workspace, _input, job) =>
    importInputs(workspace, ['corpus', 'answers'].map((part) => resourcePath('example', part)).filter(existsSync), job),
  'corpus.previewExport': previewExport,
  'corpus.export': (workspace, { folder, ask, ...choice }, job) =>
    exportProject(workspace, { folder: folder.chosenPath, ask }, choice, job),
};
