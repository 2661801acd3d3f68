import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { failureOf } from '../../../app/model/refusal.ts';
import { IN_MEMORY } from '../../store/connection.ts';
import { writeCopy } from '../../store/copies.ts';
import { ORIGIN_FILE, snapshotFolder, snapshotName, snapshotsIn } from '../../store/snapshot-folder.ts';
import type { Workspace } from '../workspace.ts';

/** For each reason, so that a run of merges does not push out the daily snapshots. */
const KEPT = 7;
const DAILY = 'daily';
const DAY_MS = 24 * 60 * 60 * 1000;

/** Copies the project aside. A failure is only a warning: the work that follows is atomic, and only adds rows. */
export function takeSnapshot({ store, now }: Workspace, reason: string): void {
  if (store.path === IN_MEMORY || store.topicIds().length === 0) return;
  const folder = snapshotFolder(store.path);
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, ORIGIN_FILE), resolve(store.path));
    writeCopy(store, join(folder, snapshotName(now(), reason)));
    const alike = snapshotsIn(folder).filter((snapshot) => snapshot.reason === reason);
    for (const { path } of alike.slice(KEPT)) rmSync(path);
  } catch (error) {
    console.warn(`warning: no snapshot was taken. ${failureOf(error).message}`);
  }
}

export function takeDailySnapshot(workspace: Workspace): void {
  const latest = snapshotsIn(snapshotFolder(workspace.store.path)).find(({ reason }) => reason === DAILY);
  if (!latest || workspace.now().getTime() - Date.parse(latest.at) >= DAY_MS) takeSnapshot(workspace, DAILY);
}
