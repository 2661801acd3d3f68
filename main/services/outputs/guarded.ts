import { closeSync, openSync, readSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { refusalAt } from '../../../app/model/refusal.ts';
import { IN_MEMORY } from '../../store/connection.ts';
import { CORPUS_FOLDERS } from '../../store/outgoing.ts';
import type { Store } from '../../store/store.ts';
import type { Workspace } from '../workspace.ts';
import { fileIdentity, isBelow, realPath } from './paths.ts';

/** A file or folder that no output may be written over. */
export interface Guarded {
  path: string;
  identity: string | null;
  what: string;
}

/** A linked PDF shows its topic's folder, also in a project that has no list of them. */
function corpusFolders(store: Store): string[] {
  const located = store.all<{ path: string }>('SELECT path FROM sources WHERE path IS NOT NULL');
  const pdfFolders = [...new Set(located.map(({ path }) => dirname(path)))];
  const topicFolders = pdfFolders.filter((folder) => /^documents_pdf$/i.test(basename(folder))).map(dirname);
  return [...new Set([...(store.local<string[]>(CORPUS_FOLDERS) ?? []), ...topicFolders])];
}

export function guardedBy({ store, inputs }: Workspace): Guarded[] {
  const guard = (what: string) => (path: string) => ({ path: realPath(path), identity: fileIdentity(path), what });
  const given = inputs.map(guard('an input of this command'));
  if (store.path === IN_MEMORY) return given;
  const corpus = corpusFolders(store).map(guard("where the project's corpus came from"));
  return [guard('the project itself')(store.path), ...given, ...corpus];
}

export function refuseGuarded(guarded: readonly Guarded[], path: string): void {
  const identity = fileIdentity(path);
  const same = identity !== null && guarded.find((one) => one.identity === identity);
  if (same) throw refusalAt('not-allowed', path, `this is ${same.what}. Choose another place to write.`);
}

export function refuseWithin(guarded: readonly Guarded[], path: string): void {
  if (guarded.length === 0) return;
  const real = realPath(path);
  const holder = guarded.find((one) => isBelow(one.path, real));
  if (!holder) return;
  const where = `it lies in ${holder.path}, which is ${holder.what}`;
  throw refusalAt('not-allowed', path, `${where}. Nothing was written; choose another place.`);
}

const SQLITE_HEADER = 'SQLite format 3\0';
/** SQLite keeps the application id at this offset. */
const APPLICATION_ID = { offset: 68, text: 'CSPN' };

/** Never call this on an open project: closing the file would drop SQLite's locks. */
export function isProjectFile(path: string): boolean {
  const file = openSync(path, 'r');
  try {
    const header = Buffer.alloc(APPLICATION_ID.offset + APPLICATION_ID.text.length);
    readSync(file, header);
    const text = header.toString('latin1');
    return text.startsWith(SQLITE_HEADER) && text.endsWith(APPLICATION_ID.text);
  } finally {
    closeSync(file);
  }
}
