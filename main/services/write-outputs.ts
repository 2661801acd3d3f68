import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { Refusal } from '../../app/model/refusal.ts';

/** File contents by path within a folder, with `/` between its parts. Use `toFileName` for users' text in a path. */
export type Outputs = Map<string, string | Uint8Array>;

function inside(folder: string, path: string): string {
  const target = resolve(folder, path);
  const way = relative(folder, target);
  if (way === '' || way.split(sep)[0] === '..' || isAbsolute(way)) {
    throw new Refusal('bad-input', `${path}: this name leads outside ${folder}. Rename the topic or annotator.`);
  }
  if (existsSync(target) && statSync(target).isDirectory()) {
    throw new Refusal('storage', `${target}: this is a folder. Move it away, or choose another place.`);
  }
  return target;
}

/**
 * Writes files into a folder and leaves its other files alone. All are written aside before any is moved into place,
 * so a full disk or a missing permission changes nothing.
 */
export function writeOutputs(folder: string, outputs: Outputs): void {
  if (existsSync(folder) && !statSync(folder).isDirectory()) {
    throw new Refusal('storage', `${folder}: this is a file. Choose a folder to write into.`);
  }
  const files = [...outputs].map(([path, content]) => ({ target: inside(folder, path), content }));
  const created = mkdirSync(folder, { recursive: true });
  let staging: string | undefined;
  try {
    staging = mkdtempSync(join(folder, '.citespan-'));
    for (const [index, { content }] of files.entries()) writeFileSync(join(staging, String(index)), content);
    for (const { target } of files) mkdirSync(dirname(target), { recursive: true });
    for (const [index, { target }] of files.entries()) renameSync(join(staging, String(index)), target);
  } catch (error) {
    if (created) rmSync(created, { recursive: true, force: true });
    throw error instanceof Error && 'code' in error ? Object.assign(error, { path: folder }) : error;
  } finally {
    if (staging) rmSync(staging, { recursive: true, force: true });
  }
}

export function writeOutput(path: string, content: string | Uint8Array): void {
  writeOutputs(dirname(resolve(path)), new Map([[basename(path), content]]));
}
