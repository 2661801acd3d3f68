import { statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import {
  ERR_UNSUPPORTED_COMPRESSION,
  Reader,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  type FileEntry,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { checkLimit } from '../../app/formats/limits.ts';
import { Unreadable } from '../../app/formats/unreadable.ts';
import { failureOf } from '../../app/model/refusal.ts';

export interface ZipEntry {
  path: string;
  size: number;
  index: number;
}

/**
 * Ordinary programs write ZIPs whose two headers differ, so the sum alone decides what is damaged.
 * Names that lead outside are let through, to be refused one by one. Nothing is ever written under them.
 */
const OPTIONS = { useWebWorkers: false, checkCrc32: true, strictness: 'tolerant' } as const;
const DAMAGED = 'the ZIP is damaged or cut short. Get a new copy.';
const UNPACK = 'Unpack the ZIP, and import the folder.';

/** Reads only the parts that are asked for, so the PDFs of a corpus are never touched. It holds no file open. */
class FileReader extends Reader<string> {
  readonly #path: string;

  constructor(path: string, size: number) {
    super(path);
    this.#path = path;
    this.size = size;
  }

  override async readUint8Array(start: number, length: number): Promise<Uint8Array> {
    const wanted = Math.max(0, Math.min(length, this.size - start));
    checkLimit(this.#path, 'historyBytes', wanted);
    const file = await open(this.#path);
    const { buffer, bytesRead } = await file.read(new Uint8Array(wanted), 0, wanted, start).finally(() => file.close());
    return buffer.subarray(0, bytesRead);
  }
}

function explained(name: string, error: unknown): unknown {
  if (failureOf(error).code !== 'internal') return error;
  const isUnusual = error instanceof Error && error.message === ERR_UNSUPPORTED_COMPRESSION;
  return new Unreadable(name, '', isUnusual ? `it is packed in an unusual way. ${UNPACK}` : DAMAGED);
}

async function entriesOf(name: string, reader: Reader<unknown>): Promise<FileEntry[]> {
  const entries: FileEntry[] = [];
  try {
    for await (const entry of new ZipReader(reader, OPTIONS).getEntriesGenerator()) {
      if (!entry.directory) checkLimit(name, 'files', entries.push(entry));
    }
  } catch (error) {
    throw explained(name, error);
  }
  return entries;
}

export const entriesIn = (name: string, bytes: Uint8Array): Promise<FileEntry[]> =>
  entriesOf(name, new Uint8ArrayReader(bytes));

/** The library checks the sum, and never unpacks more than the size that the entry declares. */
export async function contentOf(name: string, entry: FileEntry | undefined): Promise<Uint8Array> {
  if (!entry) throw new Unreadable(name, '', 'the ZIP changed while it was read. Try again.');
  if (entry.encrypted) throw new Unreadable(name, '', `it is protected by a password. ${UNPACK}`);
  try {
    return await entry.getData(new Uint8ArrayWriter());
  } catch (error) {
    throw explained(name, error);
  }
}

/** A ZIP is read in many tasks, so each thread keeps the directory that it listed last. */
let latest: { version: string; entries: FileEntry[] } | null = null;

async function directoryOf(zip: string): Promise<FileEntry[]> {
  const { size, ctimeMs } = statSync(zip);
  const version = `${size} ${ctimeMs} ${zip}`;
  if (latest?.version !== version) latest = { version, entries: await entriesOf(zip, new FileReader(zip, size)) };
  return latest.entries;
}

export async function zipEntries(zip: string): Promise<ZipEntry[]> {
  latest = null;
  return (await directoryOf(zip)).map(({ filename, uncompressedSize }, index) => ({
    path: filename,
    size: uncompressedSize,
    index,
  }));
}

export async function unpacked(name: string, { zip, index }: { zip: string; index: number }): Promise<Uint8Array> {
  return contentOf(name, (await directoryOf(zip))[index]);
}
