import { existsSync, lstatSync, readdirSync, statSync } from 'node:fs';
import { join, posix, relative, sep } from 'node:path';
import { REPLACED_FOLDER, type OutputEntry, type OutputRecord } from '../../../app/formats/output-record.ts';
import { refusalAt } from '../../../app/model/refusal.ts';
import { isProjectFile, refuseGuarded, refuseWithin, type Guarded } from './guarded.ts';
import { fileIdentity, isBelow, realPath } from './paths.ts';
import { sha256Of } from './records.ts';

/** An output folder as it is before the writing. */
export interface Site {
  folder: string;
  record: OutputRecord;
  guarded: Guarded[];
  /** Files that the record lists under another command or project are not ours to drop. */
  by: string;
  /** Throws unless the project at this path may be replaced. */
  checkProject?: (path: string) => void;
}

/** What lies where a new file goes: nothing, the same bytes, our own earlier output unchanged, or someone's file. */
export type Occupant = 'none' | 'same' | 'own' | 'foreign';

export function refuseUnwritable({ folder, guarded, checkProject }: Site, path: string): void {
  const target = join(folder, path);
  if (!isBelow(folder, target)) {
    throw refusalAt('bad-input', path, `this name leads outside ${folder}. Rename the topic or annotator.`);
  }
  if (!existsSync(target)) return;
  refuseGuarded(guarded, target);
  if (!statSync(target).isFile()) {
    throw refusalAt('storage', target, `this is a folder or a device. Move it away, or choose another place.`);
  }
  if (checkProject || !isProjectFile(target)) return;
  throw refusalAt('not-allowed', target, `this is a project, and its work would be lost. Choose another name.`);
}

/** The record's entry for a file that nobody has changed since it was written. */
export async function unchangedEntry({ folder, record }: Site, path: string): Promise<OutputEntry | null> {
  const [entry, target] = [record.get(path), join(folder, path)];
  // A record can come with someone else's folder, so it must not reach beyond it.
  if (!entry || !existsSync(target) || !lstatSync(target).isFile() || !isBelow(realPath(folder), realPath(target))) {
    return null;
  }
  return entry.sha256 === (await sha256Of(target)) ? entry : null;
}

/** Throws if the new file, with this digest, may not go there. */
export async function occupantOf(site: Site, path: string, sha256: string): Promise<Occupant> {
  const { folder, guarded } = site;
  const target = join(folder, path);
  refuseUnwritable(site, path);
  const exists = existsSync(target);
  const entry = await unchangedEntry(site, path);
  // An output folder may lie inside an input. Only what is there already is then at risk.
  const real = realPath(folder);
  refuseWithin(exists && !entry ? guarded : guarded.filter((one) => isBelow(real, one.path)), target);
  if (!exists) return 'none';
  if (site.checkProject && isProjectFile(target)) site.checkProject(target);
  if (entry?.by === site.by) return 'own';
  return sha256 === (await sha256Of(target)) ? 'same' : 'foreign';
}

/** Our own earlier files, unchanged, that the new output does not have. */
export async function staleFiles(site: Site, written: ReadonlyMap<string, unknown>): Promise<string[]> {
  const identity = (path: string): string | null => fileIdentity(join(site.folder, path));
  // Where the disk ignores case, an old name and a new one can be one file.
  const kept = new Set([...[...written.keys()].map(identity), ...site.guarded.map((one) => one.identity)]);
  const stale: string[] = [];
  for (const [path, { by }] of site.record) {
    if (by === site.by && !kept.has(identity(path)) && (await unchangedEntry(site, path))) stale.push(path);
  }
  return stale;
}

/** The files in these parts of the folder, without the hidden ones. */
export function filesWithin(folder: string, parts: Iterable<string>, recursive: boolean): string[] {
  return [...parts]
    .filter((part) => existsSync(join(folder, part)))
    .flatMap((part) => readdirSync(join(folder, part), { recursive, withFileTypes: true }))
    .filter((entry) => !entry.isDirectory())
    .map(({ parentPath, name }) => relative(folder, join(parentPath, name)).replaceAll(sep, '/'))
    .filter((path) => !path.split('/').some((part) => part.startsWith('.')));
}

/** Other files in the subfolders that an output uses. A scorer or an import would read them with it. */
export function strangersAmong(folder: string, paths: readonly string[], alsoIn: readonly string[]): string[] {
  const own = new Set(paths.map((path) => fileIdentity(join(folder, path))));
  const parts = new Set([...alsoIn, ...paths.map((path) => posix.dirname(path))].filter((part) => part !== '.'));
  return filesWithin(folder, parts, false).filter((path) => !own.has(fileIdentity(join(folder, path))));
}

/** A new folder for the files that one run replaces. Windows allows no colon in its name. */
export function keepingPlace(folder: string, now: Date): string {
  const stem = join(folder, REPLACED_FOLDER, now.toISOString().slice(0, 19).replaceAll(':', '_'));
  let place = stem;
  for (let count = 2; existsSync(place); count++) place = `${stem}-${count}`;
  return place;
}
