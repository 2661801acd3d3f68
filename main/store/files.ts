// Node 23 to 24.13 on Windows fail in `rmSync` on a path that is not ASCII, and every Node in making a drive's root.
import { existsSync, mkdirSync, readdirSync, rmdirSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

export function makeFolder(path: string): void {
  if (!existsSync(path)) mkdirSync(path, { recursive: true });
}

export function removeFile(path: string): void {
  if (existsSync(path)) unlinkSync(path);
}

/** A folder of our own, which holds only files. */
export function removeScratchFolder(path: string): void {
  for (const name of readdirSync(path)) unlinkSync(join(path, name));
  rmdirSync(path);
}
