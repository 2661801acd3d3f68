// Node 23 to 24.13 on Windows fail in `rmSync` on a path that is not ASCII, and every Node in making a drive's root.
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, renameSync, rmdirSync, unlinkSync, writeFileSync } from 'node:fs';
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

/** Has SQLite make a file under another name, so that a crash never leaves half of it. A file that is there stays. */
export function createWhole(path: string, make: (partial: string) => void): void {
  const partial = `${path}.${randomUUID()}.partial`;
  try {
    make(partial);
    writeFileSync(partial, '', { flag: 'r+', flush: true });
    if (!existsSync(path)) renameSync(partial, path);
  } finally {
    removeFile(partial);
  }
}
