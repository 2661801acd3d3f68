import { setImmediate as breathe } from 'node:timers/promises';
import type { MergeReport } from '../../../app/api/team.ts';
import { citanceHistories, consideredIds } from '../../../app/history/labels.ts';
import { byText, canonicalJson } from '../../../app/model/identity.ts';
import { PROJECT, type Revision } from '../../../app/model/revision.ts';
import type { Rows } from '../../../app/model/rows.ts';
import { readProjectRows } from '../../store/copies.ts';
import { rehearse } from '../../store/rehearse.ts';
import type { Store } from '../../store/store.ts';
import { currentBody } from '../project/chains.ts';
import { loadTopic } from '../project/topics.ts';
import { takeSnapshot } from '../snapshots/snapshots.ts';
import type { Job, Workspace } from '../workspace.ts';
import { allRevisions } from './batch.ts';
import { settingForks, SETTINGS } from './forks.ts';
import { checkCoherent, checkUnaltered } from './incoming.ts';

/** Reads and checks every file before anything is added, and keeps the revisions that are new. */
async function incomingRows(store: Store, files: readonly string[], job: Job): Promise<Rows> {
  const held = allRevisions(store);
  const known = new Map<string, Revision>(held.map((revision) => [revision.id, revision]));
  const read: Rows[] = [];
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
    papers: read.flatMap(({ papers }) => papers),
    citances: read.flatMap(({ citances }) => citances),
    revisions: [...known.values()].slice(held.length),
    sources: read.flatMap(({ sources }) => sources),
  };
}

/** What people would see of the project, as far as a merge can change it. */
function outlookOf(store: Store) {
  const topics = store.topicIds();
  const histories = topics.flatMap((id) => citanceHistories(loadTopic(store, id)));
  const answers = histories.flatMap(({ judgements }) => judgements);
  return {
    topics: topics.length,
    citances: histories.length,
    answers: answers.map((answer) => {
      const { author, subject } = answer.current;
      return { author, key: `${subject} ${author}`, heads: consideredIds([answer]).join(), forked: answer.forked };
    }),
    stale: new Set(histories.filter(({ stale }) => stale).map(({ citance }) => citance)),
    settings: SETTINGS.map((kind) => canonicalJson(currentBody(store, { kind, topic: PROJECT, subject: '' }))),
    settingForks: settingForks(store).length,
  };
}

/** Tries the merge in a transaction that is rolled back, so that the preview is exactly what would happen. */
function preview(store: Store, rows: Rows): MergeReport {
  const before = outlookOf(store);
  const [added, after] = rehearse(store, () => [store.add(rows), outlookOf(store)] as const);
  const earlier = new Map(before.answers.map((answer) => [answer.key, answer]));
  const touched = after.answers.filter(({ key, heads }) => earlier.get(key)?.heads !== heads);
  const annotators = [...Map.groupBy(touched, ({ author }) => author)].map(([name, own]) => {
    const changed = own.filter(({ key }) => earlier.has(key)).length;
    return { name, added: own.length - changed, changed };
  });
  return {
    rows: added.papers + added.citances + added.revisions + added.sources,
    topics: after.topics - before.topics,
    citances: Math.max(after.citances - before.citances, 0),
    pdfs: added.sources,
    rulings: new Set(rows.revisions.filter(({ kind }) => kind === 'ruling').map(({ subject }) => subject)).size,
    annotators: annotators.sort((a, b) => byText(a.name, b.name)),
    settings: SETTINGS.filter((_, index) => before.settings[index] !== after.settings[index]),
    forks:
      touched.filter(({ key, forked }) => forked && !earlier.get(key)?.forked).length +
      Math.max(after.settingForks - before.settingForks, 0),
    stale: [...after.stale].filter((citance) => !before.stale.has(citance)).length,
  };
}

export async function previewMerge({ store }: Workspace, files: readonly string[], job: Job): Promise<MergeReport> {
  return preview(store, await incomingRows(store, files, job));
}

/** Adds the rows that the project lacks: those of all the files, or none. */
export async function merge(workspace: Workspace, files: readonly string[], job: Job): Promise<MergeReport> {
  const rows = await incomingRows(workspace.store, files, job);
  const report = preview(workspace.store, rows);
  if (report.rows > 0) {
    takeSnapshot(workspace, 'before a merge');
    workspace.add(rows);
  }
  return report;
}
