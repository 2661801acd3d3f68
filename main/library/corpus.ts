import { existsSync } from 'node:fs';
import { z } from 'zod';
import { exportChoice, type Counts, type ExportReport, type ImportReport, type Undone } from '../../app/api/corpus.ts';
import { Refusal } from '../../app/model/refusal.ts';
import { licenceWarnings } from '../../app/reports/licence-text.ts';
import { exportProject, previewExport } from '../services/export/export-project.ts';
import { importInputs, previewImport } from '../services/import/import-inputs.ts';
import { undoIntake } from '../services/import/undo-intake.ts';
import { statusOf } from '../services/project/status.ts';
import { command, paths, projectOptions, wrongUsage } from './command.ts';
import type { Hooks } from './hooks.ts';
import { withWorkspace } from './with-workspace.ts';

export type ProjectOptions = z.input<typeof projectOptions> & Hooks;

const importOptions = projectOptions.extend({
  /** Topic folders, folders or ZIPs of them, annotation files and project files. */
  inputs: paths,
  /** Fail, and take nothing, if any file or record is unusable. */
  strict: z.boolean().optional(),
  /** Whose the answers are that name nobody. */
  annotator: z.string().optional(),
  /** The papers of a data set or a release that was published without their text. */
  papers: paths.optional(),
  /** Only show what would be added. */
  dryRun: z.boolean().optional(),
});
export type ImportOptions = z.input<typeof importOptions> & Hooks;

/** The counts are of what the inputs hold. */
export type ImportResult = Counts & Omit<ImportReport, 'found' | 'topics'> & { topicIds: string[] };

/** Adds topics and answers to a project, which is created if it is missing. */
export function importInto(options: ImportOptions): Promise<ImportResult> {
  return command(importOptions, options, ({ project, inputs, dryRun, ...how }, call) =>
    withWorkspace(dryRun && !existsSync(project) ? {} : { path: project, create: true }, async (workspace) => {
      const { report, problem } = dryRun
        ? await previewImport(workspace, inputs, call, how)
        : { report: await importInputs(workspace, inputs, call, how), problem: '' };
      if (!report) throw new Refusal('bad-input', problem);
      const { found, topics, ...rest } = report;
      call.notify(report.notices);
      call.warn(report.changes);
      return { ...found, topicIds: topics, ...rest };
    }),
  );
}

/** Takes back the last import or merge. */
export function undoImport(options: ProjectOptions): Promise<Undone> {
  return command(projectOptions, options, ({ project }) => withWorkspace({ path: project }, undoIntake));
}

export interface StatusResult {
  topics: number;
  citances: number;
  /** Current answers: one for each annotator and citance. */
  judgements: number;
  annotators: number;
  /** The annotators' names. */
  names: string[];
}

/** Counts what a project holds. */
export function status(options: ProjectOptions): Promise<StatusResult> {
  return command(projectOptions, options, ({ project }) =>
    withWorkspace({ path: project }, ({ store }) => {
      const { annotators, ...counts } = statusOf(store);
      return { ...counts, annotators: annotators.length, names: annotators };
    }),
  );
}

const exportOptions = projectOptions.extend({
  ...exportChoice.shape,
  /** The folder to write into. */
  out: z.string(),
  /** Only show what would be written. */
  dryRun: z.boolean().optional(),
});
export type ExportOptions = z.input<typeof exportOptions> & Hooks;

/** Writes a project's answers for the official scorer, as a corpus, or in full. */
export function exportFrom(options: ExportOptions): Promise<ExportReport> {
  return command(exportOptions, options, ({ project, out, dryRun, ...choice }, call) => {
    const release = choice.format === 'release';
    if (choice.annotator !== undefined && (release || choice.labels !== 'answers')) {
      throw wrongUsage("Gold and releases hold everyone's work, so no annotator can be chosen.", 'annotator');
    }
    if (choice.pseudonyms && !release) throw wrongUsage('Only a release has pseudonyms.', 'pseudonyms', 'format');
    if (choice.text === false && !release && choice.format !== 'dataset') {
      throw wrongUsage('Only a data set or a release can be written without text.', 'format');
    }
    if (choice.pdfs === false && choice.format !== 'jsonl') throw wrongUsage('Only jsonl holds PDFs.', 'format');
    return withWorkspace({ path: project }, async (workspace) => {
      const preview = dryRun || choice.pseudonyms ? await previewExport(workspace, choice, call) : null;
      const doubtful = (preview?.doubtful ?? []).map(({ id, before, word, after, replaced }) =>
        `${id} is ${replaced ? 'replaced' : 'kept'}: ${before}[${word}]${after}`.replace(/\s+/g, ' '),
      );
      call.warn(doubtful, 'doubtful');
      const report = dryRun
        ? { ...preview!, files: [], warnings: [] }
        : await exportProject(workspace, { folder: out }, choice, call);
      call.warn(report.leftOut, 'left out');
      call.warn([...licenceWarnings(report.unlicensed), ...report.warnings]);
      return report;
    });
  });
}
