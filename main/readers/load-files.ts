import { readFileSync } from 'node:fs';
import type { Workbook } from '../../app/formats/csv/rows.ts';
import type { Bundle } from '../../app/formats/import/layout.ts';
import type { Load } from '../../app/formats/import/read-bundle.ts';
import { isZipped } from '../../app/formats/packed.ts';
import { ahead, orNoticed } from '../../app/formats/unreadable.ts';
import { filesToRead, startOf, type FoundFile } from './input-files.ts';
import { unpacked } from './zip.ts';

export async function bytesOf({ name, packed }: FoundFile): Promise<Uint8Array> {
  return packed ? await unpacked(name, packed) : readFileSync(name);
}

/** A table's sheets if it is a workbook, whatever its name; otherwise its bytes. */
export async function tableOf(file: string, bytes: Uint8Array): Promise<Uint8Array | Workbook> {
  return isZipped(bytes) ? (await import('./workbook.ts')).readWorkbook(file, bytes) : bytes;
}

/** Unpacks what lies in a ZIP or is a workbook. Other files are read from the disk when their turn comes. */
export async function loadBundle(bundle: Bundle<FoundFile>): Promise<Load<FoundFile>> {
  const tables = new Set(bundle.annotations);
  const ready = new Map<FoundFile, () => Uint8Array | Workbook>();
  for (const file of filesToRead(bundle)) {
    const isTable = tables.has(file);
    if (!file.packed && !(isTable && orNoticed(file.name, [], () => isZipped(startOf(file.name))))) continue;
    ready.set(file, await ahead(async () => (isTable ? tableOf(file.name, await bytesOf(file)) : bytesOf(file))));
  }
  return (file) => ready.get(file)?.() ?? readFileSync(file.name);
}
