import { closeSync, openSync, readdirSync, readSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { decodeText } from '../../app/formats/decode.ts';
import { bundlesOf, stemOf, type Bundle } from '../../app/formats/import/layout.ts';
import type { InputFile } from '../../app/formats/import/read-bundle.ts';
import { companionsOf } from '../../app/formats/import/read-data-set.ts';
import { checkLimit, LIMITS } from '../../app/formats/limits.ts';
import { parseRecord, RECORD_FILE, REPLACED_FOLDER } from '../../app/formats/output-record.ts';
import { isZipped } from '../../app/formats/packed.ts';
import { ahead, orNoticed, Unreadable } from '../../app/formats/unreadable.ts';
import { byText } from '../../app/model/identity.ts';
import type { Notice } from '../../app/model/refusal.ts';
import { unpacked, zipEntries } from './zip.ts';

export interface FoundFile extends InputFile {
  /** The ZIP that holds it, and its place among the entries. */
  packed?: { zip: string; index: number };
}

export interface Survey {
  /** The input is a project file, which only the store may read. */
  isProject: boolean;
  bundles: Bundle<FoundFile>[];
  notices: Notice[];
  /** The digests of the tables that a record inside the ZIP calls a model's run. */
  runs: string[];
}

/** What operating systems, office programs, version control and our own outputs leave beside people's files. */
const isClutter = (name: string): boolean =>
  name === REPLACED_FOLDER || /^(?:\.|~\$|__MACOSX$|node_modules$)/.test(name);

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

async function filesInZip(zip: string, notices: Notice[]): Promise<FoundFile[]> {
  const entries = (await zipEntries(zip)).sort((a, b) => byText(a.path, b.path));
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
      return {
        name,
        parts: within,
        named: false,
        size: entry.size,
        location: null,
        packed: { zip, index: entry.index },
      };
    });
    return file ?? [];
  });
}

export function startOf(path: string, length = 16): Buffer {
  const file = openSync(path, 'r');
  try {
    const bytes = Buffer.alloc(length);
    return bytes.subarray(0, readSync(file, bytes));
  } finally {
    closeSync(file);
  }
}

function isZip(path: string): boolean {
  return /\.zip$/i.test(path) || (isZipped(startOf(path)) && !/\.(?:xls[xmb]?|ods|numbers|docx|[ct]sv)$/i.test(path));
}

function companionsOnDisk(path: string): FoundFile[] {
  return companionsOf(basename(path)).flatMap((name) => {
    const other = join(dirname(path), name);
    const found = statSync(other, { throwIfNoEntry: false });
    return found?.isFile() ? onDisk(other, found.size, true) : [];
  });
}

/** Every file of a folder or a ZIP, or the file itself with those that it needs. An input that cannot be listed joins the notices. */
export async function filesIn(path: string, notices: Notice[]): Promise<FoundFile[]> {
  const listing = await ahead(async () => {
    const found = statSync(path);
    if (found.isDirectory()) return filesInFolder(path, notices);
    if (!found.isFile()) throw new Unreadable(path, '', 'it is neither a file nor a folder. Choose one.');
    return isZip(path) ? await filesInZip(path, notices) : [onDisk(path, found.size, true), ...companionsOnDisk(path)];
  });
  return orNoticed(path, notices, listing) ?? [];
}

/** The files of a bundle that will be read. One that is past its limit is refused by itself, and never unpacked. */
export function filesToRead(bundle: Bundle<FoundFile>): FoundFile[] {
  const { topic, pdfs, histories, strangers: _, ...texts } = bundle;
  return [
    ...Object.values(texts)
      .flat()
      .filter(({ size }) => size <= LIMITS.textBytes),
    ...histories.filter(({ size }) => size <= LIMITS.historyBytes),
    ...pdfs.filter((file) => stemOf(file) === topic && file.size <= LIMITS.pdfBytes),
  ];
}

export function checkUnpacked(input: string, files: readonly FoundFile[]): void {
  checkLimit(
    input,
    'unpackedBytes',
    files.reduce((sum, { size, packed }) => sum + (packed ? size : 0), 0),
  );
}

async function runsInZip(zip: string): Promise<string[]> {
  const records = (await zipEntries(zip)).filter(
    ({ path, size }) => basename(path) === RECORD_FILE && size <= LIMITS.textBytes,
  );
  const runs: string[] = [];
  for (const { index } of records) {
    const record = parseRecord(decodeText(await unpacked(zip, { zip, index })).text);
    for (const { run, sha256 } of record.values()) if (run) runs.push(sha256);
  }
  return runs;
}

/** Finds what an input holds, and reads none of it. */
export async function survey(path: string): Promise<Survey> {
  const notices: Notice[] = [];
  const startsAsProject = (): boolean => startOf(path).toString('latin1').startsWith('SQLite format 3');
  const isProject = statSync(path).isFile() && (/\.citespan$/i.test(path) || !!orNoticed(path, [], startsAsProject));
  const found = isProject ? [] : bundlesOf(await filesIn(path, notices));
  const bundles = orNoticed(path, notices, () => (checkUnpacked(path, found.flatMap(filesToRead)), found));
  const isPacked = bundles?.some(({ annotations }) => annotations[0]?.packed);
  const runs = isPacked ? orNoticed(path, notices, await ahead(() => runsInZip(path))) : [];
  return { isProject, bundles: bundles ?? [], notices, runs: runs ?? [] };
}
