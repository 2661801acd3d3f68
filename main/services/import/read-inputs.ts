import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import type { Reading } from '../../../app/formats/import/read-bundle.ts';
import { companionsOf } from '../../../app/formats/import/read-data-set.ts';
import { orNoticed } from '../../../app/formats/unreadable.ts';
import { Refusal, systemCode, type Notice, refusalAt } from '../../../app/model/refusal.ts';
import { CORES } from '../../jobs/pool.ts';
import { IN_MEMORY } from '../../store/connection.ts';
import { readProjectRows, type ProjectRows } from '../../store/copies.ts';
import type { Job, Workspace } from '../workspace.ts';

/** A task reads about this many files: few enough for smooth progress, and enough to be worth a thread. */
const FILES_PER_TASK = 100;

export interface Inputs {
  readings: Reading[];
  projects: ProjectRows[];
  notices: Notice[];
  /** What records inside the inputs call a model's run, and the files that were left out as one. */
  runDigests: string[];
  runFiles: string[];
}

const NO_TOPIC =
  'it holds no topic. A topic is a folder with Reference_XML and annotation in it; choose one, or a folder of them.';

function isEmpty({
  paper,
  citing,
  annotations,
  summaries,
  histories,
  dataSets,
  rankings,
  releases,
  notices,
}: Reading): boolean {
  return (
    !paper &&
    [citing, annotations, summaries, histories, dataSets, rankings, releases, notices].every(
      ({ length }) => length === 0,
    )
  );
}

async function readInPool({ pool }: Workspace, paths: string[], job: Job, referenceOnly: boolean): Promise<Inputs> {
  job.report({ step: 'Looking for topics', done: 0, total: 1 });
  const options = { lane: 'reading', signal: job.signal } as const;
  const surveys = await pool.run('corpus', 'survey', paths, options);
  const bundles = surveys
    .flatMap((survey) => survey.bundles)
    .map((bundle) => (referenceOnly ? { ...bundle, citing: [], pdfs: [] } : bundle));
  let files = 0;
  const batches = Map.groupBy(bundles, ({ citing, documents, annotations, summaries }) => {
    const batch = Math.floor(files / FILES_PER_TASK);
    files += 1 + citing.length + documents.length + annotations.length + summaries.length;
    return batch;
  });

  const waiting = [...batches.values()].entries();
  const read: Reading[][] = [];
  let done = 0;
  const work = async (): Promise<void> => {
    for (const [index, batch] of waiting) {
      read[index] = await pool.run('corpus', 'read', batch, options);
      job.report({ step: 'Reading topics', done: (done += batch.length), total: bundles.length });
    }
  };
  await Promise.all(Array.from({ length: CORES }, work));

  const readings = read.flat();
  const notices = [...surveys, ...readings].flatMap((part) => part.notices);
  const projects = paths.flatMap(
    (path, index) => (surveys[index]!.isProject && orNoticed(path, notices, () => readProjectRows(path))) || [],
  );
  let next = 0;
  for (const [index, survey] of surveys.entries()) {
    const own = readings.slice(next, (next += survey.bundles.length));
    if (survey.isProject || survey.notices.length > 0 || !own.every(isEmpty)) continue;
    notices.push({ level: 'refused', file: paths[index]!, place: '', message: NO_TOPIC });
  }
  return { readings, projects, notices, runDigests: surveys.flatMap(({ runs }) => runs), runFiles: [] };
}

/** Reads every input without touching the project. A path that does not exist is a slip, and stops everything. */
export async function readInputs(
  workspace: Workspace,
  paths: readonly string[],
  job: Job,
  referenceOnly: boolean,
): Promise<Inputs> {
  const own = workspace.store.path === IN_MEMORY ? null : realpathSync(workspace.store.path);
  for (const path of paths) {
    if (!existsSync(path)) throw refusalAt('not-found', path, `there is no such file or folder. Check the name.`);
    if (realpathSync(path) === own)
      throw refusalAt('bad-input', path, `this is the project itself. Choose what to add to it.`);
  }
  const brought = new Set(
    paths.flatMap((path) => companionsOf(basename(path)).map((name) => resolve(dirname(path), name))),
  );
  const distinct = [...new Set(paths)].filter((path) => !brought.has(resolve(path)));
  try {
    return await readInPool(workspace, distinct, job, referenceOnly);
  } catch (error) {
    if (systemCode(error) !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
    throw new Refusal('bad-input', `${paths.join(', ')}: reading it is past the limit on memory. Import it in parts.`);
  }
}
