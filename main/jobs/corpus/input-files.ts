import { closeSync, openSync, readdirSync, readFileSync, readSync, realpathSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { bundlesOf, type Bundle } from '../../../app/formats/import/layout.ts';
import type { InputFile } from '../../../app/formats/import/read-bundle.ts';
import { checkLimit, LIMITS } from '../../../app/formats/limits.ts';
import { orNoticed, Unreadable } from '../../../app/formats/unreadable.ts';
import { byText } from '../../../app/model/identity.ts';
import type { Notice } from '../../../app/model/refusal.ts';
import { unpacked, zipEntries, type ZipEntry } from './zip.ts';

export interface FoundFile extends InputFile {
  packed?: { zip: string; entry: ZipEntry };
}

export interface Survey {
  /** The input is a project file, which only the store may read. */
  isProject: boolean;
  bundles: Bundle<FoundFile>[];
  notices: Notice[];
}

/** What operating systems, office programs and version control leave beside people's files. */
const isClutter = (name: string): boolean => /^(?:\.|~\$|__MACOSX$|node_modules$)/.test(name);

function onDisk(name: string, size: number, named: boolean): FoundFile {
  const location = resolve(name);
  return { name, parts: location.split(process.platform === 'win32' ? '\\' : '/'), named, size, location };
}

function filesInFolder(root: string, notices: Notice[]): FoundFile[] {
  const files: FoundFile[] = [];
  const seen = new Set<string>();
  const visit = (path: string, depth: number): void => {
    checkLimit(root, 'files', files.length + seen.size);
    const names = orNoticed(path, notices, () => {
      // A link that leads nowhere is no file at all.
      const found = statSync(path, { throwIfNoEntry: false });
      if (found?.isFile()) files.push(onDisk(path, found.size, false));
      if (!found?.isDirectory() || seen.has(realpathSync(path))) return [];
      seen.add(realpathSync(path));
      checkLimit(path, 'folderDepth', depth);
      return readdirSync(path);
    });
    for (const name of names?.sort(byText) ?? []) if (!isClutter(name)) visit(join(path, name), depth + 1);
  };
  visit(root, 0);
  return files;
}

function filesInZip(zip: string, notices: Notice[]): FoundFile[] {
  const entries = zipEntries(zip, zip).sort((a, b) => byText(a.path, b.path));
  return entries.flatMap((entry) => {
    const name = `${zip}/${entry.path}`;
    const parts = entry.path.split(/[/\\]/).filter((part) => part !== '.');
    const file = orNoticed(name, notices, () => {
      if (parts.includes('..') || /^(?:[/\\]|[A-Za-z]:)/.test(entry.path)) {
        throw new Unreadable(name, '', 'its path leads outside the ZIP, so it was left out. Pack the folder again.');
      }
      if (!parts.at(-1) || parts.some(isClutter)) return null;
      checkLimit(name, 'folderDepth', parts.length - 1);
      // The ZIP counts as a folder, for a topic that was packed without its own.
      const within = [basename(zip).replace(/\.zip$/i, ''), ...parts];
      return { name, parts: within, named: false, size: entry.size, location: null, packed: { zip, entry } };
    });
    return file ?? [];
  });
}

function startOf(path: string): string {
  const file = openSync(path, 'r');
  try {
    const bytes = Buffer.alloc(16);
    readSync(file, bytes);
    return bytes.toString('latin1');
  } finally {
    closeSync(file);
  }
}

function filesOf(bundle: Bundle<FoundFile>): FoundFile[] {
  const { topic: _, pdfs, ...read } = bundle;
  return [...Object.values(read).flat(), ...pdfs.filter(({ parts }) => parts.at(-1) === `${bundle.topic}.pdf`)];
}

function bundlesInZip(zip: string, notices: Notice[]): Bundle<FoundFile>[] {
  const bundles = bundlesOf(filesInZip(zip, notices));
  // A file that is past every limit is refused by itself, and never unpacked.
  const sizes = bundles.flatMap(filesOf).map(({ size }) => (size > LIMITS.historyBytes ? 0 : size));
  checkLimit(
    zip,
    'unpackedBytes',
    sizes.reduce((sum, size) => sum + size, 0),
  );
  return bundles;
}

function isZip(path: string): boolean {
  return /\.zip$/i.test(path) || (startOf(path).startsWith('PK\x03\x04') && !/\.(?:xlsx|ods|docx|csv)$/i.test(path));
}

/** Every file of a folder or a ZIP, or the file itself. */
export function filesIn(path: string, notices: Notice[]): FoundFile[] {
  const found = statSync(path);
  if (found.isDirectory()) return filesInFolder(path, notices);
  return found.isFile() && isZip(path) ? filesInZip(path, notices) : [onDisk(path, found.size, true)];
}

/** Finds what an input holds, and reads none of it. */
export function survey(path: string): Survey {
  const found = statSync(path);
  const notices: Notice[] = [];
  let isProject = false;
  const bundles = orNoticed(path, notices, () => {
    if (found.isDirectory()) return bundlesOf(filesInFolder(path, notices));
    if (!found.isFile()) throw new Unreadable(path, '', 'it is neither a file nor a folder. Choose one.');
    isProject = /\.citespan$/i.test(path) || startOf(path).startsWith('SQLite format 3');
    if (isProject) return [];
    return isZip(path) ? bundlesInZip(path, notices) : bundlesOf([onDisk(path, found.size, true)]);
  });
  return { isProject, bundles: bundles ?? [], notices };
}

export function bytesOf({ name, packed }: FoundFile): Uint8Array {
  return packed ? unpacked(packed.zip, name, packed.entry) : readFileSync(name);
}
