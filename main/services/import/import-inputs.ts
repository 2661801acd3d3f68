import { statSync } from 'node:fs';
import { basename } from 'node:path';
import type { AnswerCounts, ImportPreview, ImportReport } from '../../../app/api/corpus.ts';
import { arrivalsByTopic } from '../../../app/formats/import/by-topic.ts';
import { byText } from '../../../app/model/identity.ts';
import { Refusal, refusalAt } from '../../../app/model/refusal.ts';
import { ProjectCopy } from '../../store/copies.ts';
import { beginIntake } from '../../store/intakes.ts';
import { CORPUS_FOLDERS } from '../../store/outgoing.ts';
import { rehearse } from '../../store/rehearse.ts';
import type { Store } from '../../store/store.ts';
import { differences, outlookOf } from '../project/changes.ts';
import { authored } from '../project/citances.ts';
import { receiveBatch } from '../project/received.ts';
import { RECEIVED } from '../project/settings.ts';
import { atOnce, stepwise, type Steps } from '../steps.ts';
import type { Job, Workspace } from '../workspace.ts';
import { addInputs, type Added, type AddOptions } from './add-inputs.ts';
import { noteCorpusFolders } from './corpus-folders.ts';
import { restoringFrom } from './paper-texts.ts';
import { readInputs, type Inputs } from './read-inputs.ts';
import { withoutRuns } from './runs.ts';

/** The project's topics that the inputs could change. A whole history could change any. */
function touchedTopics(store: Store, { projects, readings }: Inputs): Set<string> {
  const held = store.topicIds();
  if (
    projects.length > 0 ||
    readings.some(({ histories, releases, dataSets }) => histories[0] ?? releases[0] ?? dataSets[0])
  ) {
    return new Set(held);
  }
  const named = new Set(arrivalsByTopic(readings, held, []).map(([topic]) => topic));
  return new Set(held.filter((topic) => named.has(topic)));
}

/** Adds the inputs, and says whose answers they hold and what they change. */
function* addAndCompare(store: Store, inputs: Inputs, options: AddOptions): Steps<ImportReport> {
  const [held, touched] = [new Set(store.topicIds()), touchedTopics(store, inputs)];
  const before = outlookOf(store, touched);
  const modes = inputs.projects.flatMap((project) => receiveBatch(store, project));
  const added = yield* addInputs(store, inputs, options);
  const { annotators, changes } = differences(before, outlookOf(store, touched));
  const counts = new Map(annotators.map((one): [string, AnswerCounts] => [one.name, one]));
  for (const topic of added.topics.filter((id) => !held.has(id))) {
    for (const [name, own] of Map.groupBy(authored(store, 'judgement', topic), ({ author }) => author)) {
      const count = counts.get(name) ?? { name, added: 0, changed: 0 };
      counts.set(name, { ...count, added: count.added + new Set(own.map(({ subject }) => subject)).size });
    }
  }
  const people = [...counts.values()].sort((a, b) => byText(a.name, b.name));
  return { ...added, annotators: people, changes: held.size > 0 ? [...modes, ...changes] : modes };
}

export interface ImportOptions extends AddOptions {
  /** Where the papers are, for what was published without their text. */
  papers?: string[];
}

async function withPapers(
  workspace: Workspace,
  { papers = [], ...options }: ImportOptions,
  job: Job,
): Promise<AddOptions> {
  return papers.length > 0 ? { ...options, restore: await restoringFrom(workspace, papers, job) } : options;
}

/** What the last preview read, so that the import adds just what was shown. It is dropped if memory is short. */
const lastPreviewed = (): { paths?: string; inputs?: WeakRef<Inputs> } => ({});

export async function previewImport(
  workspace: Workspace,
  paths: readonly string[],
  job: Job,
  asked: ImportOptions,
): Promise<ImportPreview> {
  const options = await withPapers(workspace, asked, job);
  const { store } = workspace;
  const inputs = withoutRuns(await readInputs(workspace, paths, job, false));
  Object.assign(workspace.kept(lastPreviewed), { paths: JSON.stringify(paths), inputs: new WeakRef(inputs) });
  const runs = paths.flatMap((path, index) => (inputs.runFiles.some((file) => file.startsWith(path)) ? index : []));
  try {
    return {
      report: rehearse(store, () => atOnce(addAndCompare(store, inputs, options), job.report)),
      problem: '',
      runs,
    };
  } catch (error) {
    if (!(error instanceof Refusal && error.code === 'bad-input')) throw error;
    return { report: null, problem: error.message, needsPapers: error.options?.includes('papers'), runs };
  }
}

/**
 * Adds topic folders, ZIPs, project files and loose annotation files to a project, in one transaction that can be
 * taken back. Unusable files are named in the report. It throws, and changes nothing, if none is usable.
 */
export async function importInputs(
  workspace: Workspace,
  paths: readonly string[],
  job: Job,
  asked: ImportOptions & { previewed?: boolean } = {},
): Promise<ImportReport> {
  const options = await withPapers(workspace, asked, job);
  const { store } = workspace;
  const last = workspace.kept(lastPreviewed);
  const seen = asked.previewed && last.paths === JSON.stringify(paths) ? last.inputs?.deref() : undefined;
  const inputs = seen ?? withoutRuns(await readInputs(workspace, paths, job, false));
  if (!workspace.besideWindow) await workspace.pool.release('reading');
  job.signal.throwIfAborted();
  function* steps(): Steps<ImportReport> {
    const record = beginIntake(store, [CORPUS_FOLDERS, RECEIVED]);
    const report = yield* addAndCompare(store, inputs, options);
    noteCorpusFolders(store, inputs.readings);
    record({ kind: 'import', files: paths.map((path) => basename(path)), at: workspace.now().toISOString() });
    return report;
  }
  // Beside a window, an answer that was saved during a pause would be rolled back with the import.
  const report = workspace.besideWindow
    ? store.transaction(() => atOnce(steps(), job.report))
    : await store.pausingTransaction(() => stepwise(steps(), job));
  workspace.emit({ type: 'changed', topics: null, kinds: null });
  return report;
}

/**
 * Reads a command's inputs into a project in memory, without citing papers and PDFs. A model's run is taken for
 * answers only with `runs`, where it is what is being scored.
 */
export async function loadInputs(
  workspace: Workspace,
  paths: readonly string[],
  job: Job,
  { runs, ...options }: AddOptions & { runs?: boolean } = {},
): Promise<Added> {
  const read = await readInputs(workspace, paths, job, true);
  await workspace.pool.release('reading');
  const inputs = runs ? read : withoutRuns(read);
  const { store } = workspace;
  return store.pausingTransaction(() => stepwise(addInputs(store, inputs, { ...options, inPassing: true }), job));
}

export const isProjectFile = (path: string): boolean =>
  /\.citespan$/i.test(path) && !!statSync(path, { throwIfNoEntry: false })?.isFile();

/** Holds a workspace on a copy of a project to what loading that project would have asked of it. */
export function checkCopy({ store }: Workspace, path: string): void {
  if (store instanceof ProjectCopy) store.rows({ keeps: false });
  if (store.topicIds().length === 0) throw refusalAt('bad-input', path, 'it holds no topic. Import some first.');
}
