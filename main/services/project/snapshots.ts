import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { failureOf, Refusal } from '../../../app/model/refusal.ts';
import { IN_MEMORY } from '../../store/connection.ts';
import { writeCopy } from '../../store/copies.ts';
import { makeFolder, removeFile } from '../../store/files.ts';
import {
  cardPath,
  ORIGIN_FILE,
  snapshotFolder,
  snapshotName,
  snapshotsIn,
  type SnapshotCard,
} from '../../store/snapshot-folder.ts';
import type { Store } from '../../store/store.ts';
import type { Workspace } from '../workspace.ts';
import { statusOf } from './status.ts';

/** For each reason, so that a run of merges does not push out the daily snapshots. Those taken by hand all stay. */
const KEPT = 7;
const [DAILY, BY_HAND] = ['daily', 'by hand'];
const DAY_MS = 24 * 60 * 60 * 1000;
/** The most work that no snapshot holds. */
const WORK_MS = 10 * 60 * 1000;

/** Differs once work has been added or taken back. */
function stateOf(store: Store): string {
  const sql = `SELECT (SELECT count(*) FROM revisions) AS revisions, (SELECT count(*) FROM citances) AS citances,
    (SELECT id FROM revisions ORDER BY seq DESC LIMIT 1) AS last`;
  return JSON.stringify(store.all(sql));
}

function writeSnapshot({ store, now }: Workspace, reason: string): void {
  const folder = snapshotFolder(store.path);
  const path = join(folder, snapshotName(now(), reason));
  const { topics, judgements } = statusOf(store);
  const card: SnapshotCard = { topics, answers: judgements, state: stateOf(store) };
  makeFolder(folder);
  writeFileSync(join(folder, ORIGIN_FILE), resolve(store.path));
  writeCopy(store, path);
  writeFileSync(cardPath(path), JSON.stringify(card));
  const alike = snapshotsIn(folder).filter((snapshot) => snapshot.reason === reason && reason !== BY_HAND);
  for (const old of alike.slice(KEPT)) for (const file of [old.path, cardPath(old.path)]) removeFile(file);
}

/** Copies the project aside. A failure is only a warning: the work that follows is atomic, and only adds rows. */
export function takeSnapshot(workspace: Workspace, reason: string): void {
  try {
    if (workspace.store.path !== IN_MEMORY && workspace.store.topicIds().length > 0) writeSnapshot(workspace, reason);
  } catch (error) {
    console.warn(`warning: no snapshot was taken. ${failureOf(error).message}`);
  }
}

export function takeSnapshotByHand(workspace: Workspace): void {
  if (workspace.store.topicIds().length === 0) throw new Refusal('not-found', 'The project has no topic to keep yet.');
  writeSnapshot(workspace, BY_HAND);
}

/** Takes a snapshot if there is work that the last one lacks, and it is time. */
export function followWork(workspace: Workspace, { closing = false } = {}): void {
  const snapshots = snapshotsIn(snapshotFolder(workspace.store.path));
  if (snapshots[0]?.card?.state === stateOf(workspace.store)) return;
  const age = (snapshot?: { at: string }): number =>
    snapshot ? workspace.now().getTime() - Date.parse(snapshot.at) : Infinity;
  if (closing) takeSnapshot(workspace, 'on closing');
  else if (age(snapshots.find(({ reason }) => reason === DAILY)) >= DAY_MS) takeSnapshot(workspace, DAILY);
  else if (age(snapshots[0]) >= WORK_MS) takeSnapshot(workspace, 'during work');
}
