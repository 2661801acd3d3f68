import { mkdirSync, mkdtempSync, renameSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { Refusal } from '../../../app/model/refusal.ts';

/**
 * Lets long work write a file aside, and moves it to `path` only if all went well. A place that cannot be written is
 * refused before the work begins.
 */
export async function staged<Result>(path: string, work: (aside: string) => Promise<Result>): Promise<Result> {
  if (statSync(path, { throwIfNoEntry: false })?.isFile() === false || /[\\/]$/.test(path)) {
    throw new Refusal('storage', `${path}: this is a folder or a device. Give the name of a file to write.`);
  }
  const folder = dirname(resolve(path));
  const created = mkdirSync(folder, { recursive: true });
  let staging: string | undefined;
  try {
    staging = mkdtempSync(join(folder, '.citespan-'));
    const aside = join(staging, basename(path));
    const result = await work(aside);
    renameSync(aside, path);
    return result;
  } catch (error) {
    if (created) rmSync(created, { recursive: true, force: true });
    throw !staging && error instanceof Error ? Object.assign(error, { path: folder }) : error;
  } finally {
    if (staging) rmSync(staging, { recursive: true, force: true });
  }
}
