import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { ExportChoice, ExportPreview, ExportReport } from '../../../app/api/corpus.ts';
import { releaseOutputs } from '../team/release.ts';
import type { Job, Workspace } from '../workspace.ts';
import { writeOutputs } from '../write-outputs.ts';
import { exportSteps, previewSteps, type Steps } from './export-outputs.ts';
import { checkedChoice } from './exported-topics.ts';
import { clearStaleFiles } from './stale-files.ts';

/** Lets other requests in between the steps, so that an answer is saved at once even during an export. */
async function stepwise<Result>(steps: Steps<Result>, job: Job): Promise<Result> {
  for (;;) {
    const step = steps.next();
    await setImmediate();
    job.signal.throwIfAborted();
    if (step.done) return step.value;
    job.report(step.value);
  }
}

export async function previewExport({ store }: Workspace, choice: ExportChoice, job: Job): Promise<ExportPreview> {
  const [preview] = await stepwise(previewSteps(store, checkedChoice(store, choice)), job);
  return preview;
}

/** The official scorer takes a file's name up to its first underscore or dot for the topic. */
function unscorableTopics(ids: string[]): string[] {
  const odd = ids.filter((id) => /[._]/.test(id));
  const cure = 'The official scorer skips such topics; "citespan score" does not.';
  return odd.length > 0 ? [`Topic ids such as ${odd[0]} have an underscore or a dot. ${cure}`] : [];
}

export async function exportProject(
  workspace: Workspace,
  folder: string,
  asked: ExportChoice,
  job: Job,
): Promise<ExportReport> {
  const { store } = workspace;
  const choice = checkedChoice(store, asked);
  if (choice.format === 'release') {
    const gold = await previewExport(workspace, { ...choice, labels: 'gold' }, job);
    const bundle = await releaseOutputs(workspace, { folder, pseudonyms: choice.pseudonyms ?? false }, job);
    writeOutputs(folder, bundle);
    return { ...gold, files: [...bundle.keys()], warnings: [] };
  }
  const { outputs, ...preview } = await stepwise(exportSteps(store, choice), job);
  writeOutputs(folder, outputs);
  const csv = choice.format === 'csv';
  if (csv) mkdirSync(join(folder, 'Task1'), { recursive: true });
  const warnings = [
    ...clearStaleFiles(store, folder, outputs, csv),
    ...(csv ? unscorableTopics(store.topicIds()) : []),
  ];
  return { ...preview, files: [...outputs.keys()], warnings };
}
