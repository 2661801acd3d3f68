import { createHash } from 'node:crypto';
import { createReadStream, existsSync, readFileSync } from 'node:fs';
import { appendFile, mkdir, writeFile } from 'node:fs/promises';
import { dirname, join, relative, sep } from 'node:path';
import { pipeline } from 'node:stream/promises';
import {
  parseRecord,
  RECORD_FILE,
  recordText,
  type OutputEntry,
  type OutputRecord,
} from '../../../app/formats/output-record.ts';
import { contentId } from '../../../app/model/identity.ts';
import { stateFolder } from '../../store/state-folder.ts';
import { foldersAbove, realPath } from './paths.ts';

export async function sha256Of(path: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(path), hash);
  return hash.digest('hex');
}

const textOf = (path: string): string => (existsSync(path) ? readFileSync(path, 'utf8') : '');

/** A lone file or a bundle for publishing gets no record beside it, so this computer keeps one for its folder. */
const apartPath = (folder: string): string => join(stateFolder(), 'Outputs', `${contentId(folder)}.json`);
const runsPath = (): string => join(stateFolder(), 'Outputs', 'runs.txt');

export const recordIn = (folder: string): OutputRecord => parseRecord(textOf(join(folder, RECORD_FILE)));
export const recordApart = (folder: string): OutputRecord => parseRecord(textOf(apartPath(folder)));

/** Looks up what the record of the output folder around a file says of it. The file may have changed since. */
export function recordsAbove(): (file: string) => OutputEntry | undefined {
  const records = new Map<string, OutputRecord>();
  return (file) =>
    foldersAbove(file)
      .map((folder) => {
        if (!records.has(folder)) records.set(folder, new Map([...recordApart(realPath(folder)), ...recordIn(folder)]));
        return records.get(folder)!.get(relative(folder, file).replaceAll(sep, '/'));
      })
      .find(Boolean);
}

/** The digests of the runs that were written on this computer, so that a copy of one is known wherever it lies. */
export const knownRuns = (): Set<string> => new Set(textOf(runsPath()).split('\n'));

export async function keepRecordApart(folder: string, record: OutputRecord): Promise<void> {
  await mkdir(dirname(apartPath(folder)), { recursive: true });
  await writeFile(apartPath(folder), recordText(record));
}

export async function rememberRuns(digests: readonly string[]): Promise<void> {
  const known = digests.length > 0 ? knownRuns() : new Set();
  const lines = digests.flatMap((digest) => (known.has(digest) ? [] : `${digest}\n`));
  if (lines.length === 0) return;
  await mkdir(dirname(runsPath()), { recursive: true });
  await appendFile(runsPath(), lines.join(''));
}
