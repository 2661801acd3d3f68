import { z } from 'zod';
import type { MergeReport, ShareReport } from '../../app/api/team.ts';
import { modeSchema } from '../../app/model/answer.ts';
import { merge as mergeInto, previewMerge } from '../services/team/merge.ts';
import { share as shareFrom } from '../services/team/share.ts';
import { command, oneOrMore, paths, projectOptions } from './command.ts';
import type { Hooks } from './hooks.ts';
import { withWorkspace } from './with-workspace.ts';

const shareOptions = projectOptions.extend({
  /** The file to write; name it NAME.citespan. */
  out: z.string(),
  /** The annotator whose batch this is. */
  for: z.string().optional(),
  /** The batch's topics; by default all. */
  topics: oneOrMore(z.string()).optional(),
  /** How the batch is annotated. */
  mode: modeSchema.optional(),
  /** False leaves the PDFs out. */
  pdfs: z.boolean().default(true),
});
export type ShareOptions = z.input<typeof shareOptions> & Hooks;

/** Writes a snapshot to send or, given `for`, `topics` or `mode`, a batch for an annotator. */
export function share(options: ShareOptions): Promise<ShareReport> {
  return command(shareOptions, options, async ({ project, out, pdfs, ...wanted }, call) => {
    const batch = Object.values(wanted).some((value) => value !== undefined) ? wanted : undefined;
    const report = await withWorkspace({ path: project }, (open) => shareFrom(open, { out, pdfs, batch }, call));
    call.warn(report.missingPdfs.map((pdf) => `${pdf}: this PDF is no longer there, so it was left out.`));
    call.warn(report.warnings);
    return report;
  });
}

const mergeOptions = projectOptions.extend({
  /** Batches, snapshots or projects. */
  files: paths,
  /** Only show what would be added. */
  dryRun: z.boolean().optional(),
});
export type MergeOptions = z.input<typeof mergeOptions> & Hooks;

/** Adds other people's work to a project. */
export function merge(options: MergeOptions): Promise<MergeReport> {
  return command(mergeOptions, options, async ({ project, files, dryRun }, call) => {
    const work = dryRun ? previewMerge : mergeInto;
    const report = await withWorkspace({ path: project }, (workspace) => work(workspace, files, call));
    call.warn(report.changes);
    return report;
  });
}
