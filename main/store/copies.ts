import { existsSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ZodError } from 'zod';
import { BATCH, batchSchema, type Batch } from '../../app/model/batch.ts';
import { citanceSchema } from '../../app/model/citance.ts';
import { paperSchema } from '../../app/model/paper.ts';
import { Refusal, refusalAt } from '../../app/model/refusal.ts';
import { parseRevision } from '../../app/model/revision.ts';
import type { Rows, Source } from '../../app/model/rows.ts';
import { BUSY_TIMEOUT_MS, type Connection } from './connection.ts';
import { createWhole, removeScratchFolder } from './files.ts';
import { formatOf } from './format.ts';
import { DatabaseSync } from './sqlite.ts';
import { DAMAGED, explained, NOT_A_PROJECT } from './storage-errors.ts';
import { Store } from './store.ts';

/** Writes a consistent copy of an open project, under a name that is free. */
export function writeCopy(project: Connection, target: string): void {
  createWhole(target, (partial) => {
    writeFileSync(partial, '', { flag: 'wx' }); // Node's error names the cause, where SQLite's would blame the project.
    project.run('VACUUM INTO ?', partial);
  });
}

/** Every row of a project, checked against its schema. */
export function checkedRows(project: Connection): Rows {
  return {
    papers: project.json('SELECT json FROM papers ORDER BY id').map((row) => paperSchema.parse(row)),
    citances: project.json('SELECT json FROM citances ORDER BY digest').map((row) => citanceSchema.parse(row)),
    revisions: project.json('SELECT json FROM revisions ORDER BY seq').map(parseRevision),
    sources: project.all<Source>('SELECT id, name, path, bytes FROM sources ORDER BY id'),
  };
}

export interface ProjectRows extends Rows {
  batch: Batch | null;
}

/** Reads someone else's project from a checked copy, so that not even a migration touches theirs. */
export function readProjectRows(path: string): ProjectRows {
  const folder = mkdtempSync(join(tmpdir(), 'citespan-'));
  try {
    return readThrough(path, join(folder, 'copy'));
  } finally {
    removeScratchFolder(folder);
  }
}

function readThrough(path: string, scratch: string): ProjectRows {
  if (!existsSync(path)) throw refusalAt('not-found', path, `there is no such file. Check the name.`);
  explained(path, () => {
    // A journal may be what a crash left, and SQLite cannot read the file without rolling it back.
    const original = new DatabaseSync(path, { readOnly: !existsSync(`${path}-journal`), timeout: BUSY_TIMEOUT_MS });
    try {
      original.exec('PRAGMA trusted_schema = OFF');
      if (formatOf(original, path) === 0) throw refusalAt('bad-input', path, NOT_A_PROJECT);
      if (original.prepare('PRAGMA quick_check(1)').get()?.quick_check !== 'ok') throw damaged(path);
      original.prepare('VACUUM INTO ?').run(scratch);
    } finally {
      original.close();
    }
  });
  const copy = new Store(scratch, { create: false });
  try {
    return { ...checkedRows(copy), batch: batchSchema.nullable().parse(copy.local(BATCH)) };
  } catch (error) {
    const unreadable = error instanceof ZodError || error instanceof SyntaxError || 'errcode' in Object(error);
    throw unreadable ? damaged(path) : error;
  } finally {
    copy.close();
  }
}

function damaged(path: string): Refusal {
  return refusalAt('bad-input', path, DAMAGED);
}
