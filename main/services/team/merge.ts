import { basename } from 'node:path';
import { setImmediate as breathe } from 'node:timers/promises';
import type { MergeReport } from '../../../app/api/team.ts';
import { canonicalJson } from '../../../app/model/identity.ts';
import { PROJECT, type Revision } from '../../../app/model/revision.ts';
import type { Rows } from '../../../app/model/rows.ts';
import { readProjectRows, type ProjectRows } from '../../store/copies.ts';
import { beginIntake } from '../../store/intakes.ts';
import { rehearse } from '../../store/rehearse.ts';
import type { Store } from '../../store/store.ts';
import { currentBody } from '../project/chains.ts';
import { differences, outlookOf } from '../project/changes.ts';
import { countsIn, countsLess } from '../project/counts.ts';
import { receiveBatch, receiveProposals } from '../project/received.ts';
import { RECEIVED } from '../project/settings.ts';
import { takeSnapshot } from '../project/snapshots.ts';
import type { Job, Workspace } from '../workspace.ts';
import { SETTINGS } from './forks.ts';
import { checkCoherent, checkUnaltered } from './incoming.ts';

interface Incoming extends Rows {
  files: ProjectRows[];
}

/** Reads and checks every file before anything is added, and keeps the revisions that are new. */
async function incomingRows(store: Store, files: readonly string[], job: Job): Promise<Incoming> {
  const held = store.allRevisions();
  const known = new Map<string, Revision>(held.map((revision) => [revision.id, revision]));
  const read: ProjectRows[] = [];
  for (const [done, file] of files.entries()) {
    job.report({ step: file, done, total: files.length });
    const rows = readProjectRows(file);
    checkCoherent(rows, file);
    checkUnaltered(rows.revisions, known, file);
    read.push({ ...rows, papers: rows.papers.filter(({ id }) => !store.paperCard(id)) });
    await breathe();
    job.signal.throwIfAborted();
  }
  return {
    files: read,
    papers: read.flatMap(({ papers }) => papers),
    citances: read.flatMap(({ citances }) => citances),
    revisions: [...known.values()].slice(held.length),
    sources: read.flatMap(({ sources }) => sources),
  };
}

/** Call this in a transaction. */
function addAndCompare(store: Store, rows: Incoming): MergeReport {
  const topics = new Set([...rows.revisions.map(({ topic }) => topic), ...rows.citances.map(({ cited }) => cited)]);
  // Joined spellings change whose answers are whose in every topic.
  if (rows.revisions.some(({ kind }) => kind === 'alias')) for (const id of store.topicIds()) topics.add(id);
  const settings = (): string[] =>
    SETTINGS.map((kind) => canonicalJson(currentBody(store, { kind, topic: PROJECT, subject: '' })));
  const before = { outlook: outlookOf(store, topics), counts: countsIn(store), settings: settings() };
  const modes = rows.files.flatMap((file) => receiveBatch(store, file));
  for (const file of rows.files) receiveProposals(store, file);
  const added = store.add(rows);
  const { topics: newTopics, citances } = countsLess(countsIn(store), before.counts);
  const { changes, ...changed } = differences(before.outlook, outlookOf(store, topics));
  const after = settings();
  return {
    rows: added.papers + added.citances + added.revisions + added.sources + modes.length,
    topics: newTopics,
    citances,
    pdfs: added.sources,
    rulings: new Set(rows.revisions.filter(({ kind }) => kind === 'ruling').map(({ subject }) => subject)).size,
    settings: SETTINGS.filter((_, index) => before.settings[index] !== after[index]),
    ...changed,
    changes: [...modes, ...changes],
  };
}

/** Tries the merge in a transaction that is rolled back, so that the preview is exactly what would happen. */
export async function previewMerge({ store }: Workspace, files: readonly string[], job: Job): Promise<MergeReport> {
  const rows = await incomingRows(store, files, job);
  return rehearse(store, () => addAndCompare(store, rows));
}

/** Adds the rows that the project lacks: those of all the files, or none. */
export async function merge(workspace: Workspace, files: readonly string[], job: Job): Promise<MergeReport> {
  const { store } = workspace;
  const rows = await incomingRows(store, files, job);
  if (rows.revisions.length > 0) takeSnapshot(workspace, 'before a merge');
  const report = store.transaction(() => {
    const record = beginIntake(store, [RECEIVED]);
    const merged = addAndCompare(store, rows);
    record({ kind: 'merge', files: files.map((file) => basename(file)), at: workspace.now().toISOString() });
    return merged;
  });
  if (report.rows > 0) workspace.emit({ type: 'changed', topics: null, kinds: null });
  return report;
}
