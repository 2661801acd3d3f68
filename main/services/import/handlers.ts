import { existsSync } from 'node:fs';
import type { importRequests } from '../../../app/api/corpus.ts';
import { pathsOf } from '../../../app/api/request.ts';
import { resourcePath } from '../../locations.ts';
import type { Handlers } from '../workspace.ts';
import { importInputs, previewImport } from './import-inputs.ts';
import { lastIntake, undoIntake } from './undo-intake.ts';

export const importHandlers: Handlers<typeof importRequests> = {
  'corpus.previewImport': (workspace, { paths, annotator, papers }, job) =>
    previewImport(workspace, pathsOf(paths), job, { annotator, papers: pathsOf(papers) }),
  'corpus.import': (workspace, { paths, papers, ...options }, job) =>
    importInputs(workspace, pathsOf(paths), job, { ...options, papers: pathsOf(papers) }),
  'corpus.lastIntake': ({ store }) => lastIntake(store),
  'corpus.undoIntake': undoIntake,
  'corpus.importExample': (workspace, _input, job) =>
    importInputs(workspace, ['corpus', 'answers'].map((part) => resourcePath('example', part)).filter(existsSync), job),
};
