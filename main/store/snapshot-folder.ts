import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { byText, contentId } from '../../app/model/identity.ts';
import { stateFolder } from './state-folder.ts';

/** What a snapshot holds. It lies beside it, so that listing them opens none. */
export interface SnapshotCard {
  topics: number;
  answers: number;
  /** The same for two snapshots of the same work. */
  state: string;
}

export interface SnapshotFile {
  path: string;
  /** Where the project was when the snapshot was taken. */
  project: string;
  at: string;
  reason: string;
  bytes: number;
  card: SnapshotCard | null;
}

/** Holds the project's path, beside its snapshots. */
export const ORIGIN_FILE = 'project.txt';

/** Snapshots lie away from the project, so that it stays one file and they outlive the loss of its folder. */
function snapshotRoot(): string {
  return process.env.CITESPAN_SNAPSHOTS || join(stateFolder(), 'Snapshots');
}

export function snapshotFolder(project: string): string {
  return join(snapshotRoot(), contentId(resolve(project)));
}

/** Windows allows no colon in a file name. */
export function snapshotName(at: Date, reason: string): string {
  return `${at.toISOString().replaceAll(':', '_')} ${reason}.citespan`;
}

export const cardPath = (snapshot: string): string => `${snapshot}.json`;

/** A snapshot whose card is missing or cut short can be restored all the same. */
function cardOf(snapshot: string): SnapshotCard | null {
  try {
    return JSON.parse(readFileSync(cardPath(snapshot), 'utf8')) as SnapshotCard;
  } catch {
    return null;
  }
}

/** Newest first. */
export function snapshotsIn(folder: string): SnapshotFile[] {
  if (!existsSync(join(folder, ORIGIN_FILE))) return [];
  const project = readFileSync(join(folder, ORIGIN_FILE), 'utf8');
  const snapshots = readdirSync(folder).flatMap((name) => {
    const [, at, reason] = /^(\S+Z) (.+)\.citespan$/.exec(name) ?? [];
    const path = join(folder, name);
    return at && reason
      ? { path, project, at: at.replaceAll('_', ':'), reason, bytes: statSync(path).size, card: cardOf(path) }
      : [];
  });
  return snapshots.sort((a, b) => byText(b.at, a.at));
}

/** Those of every project, since the one to restore may be too damaged to open. Newest first. */
export function allSnapshots(): SnapshotFile[] {
  const root = snapshotRoot();
  const folders = existsSync(root) ? readdirSync(root) : [];
  return folders.flatMap((name) => snapshotsIn(join(root, name))).sort((a, b) => byText(b.at, a.at));
}
