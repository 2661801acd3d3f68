import { existsSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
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
import { keptProposals, type KeptProposal } from './kept-proposals.ts';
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

export interface ProjectRows extends Rows {
  batch: Batch | null;
  proposals: KeptProposal[];
}

/** Someone else's project as a checked copy, so that not even a migration touches theirs. Closing it removes it. */
export class ProjectCopy extends Store {
  readonly #original: string;

  static of(path: string): ProjectCopy {
    const folder = mkdtempSync(join(tmpdir(), 'citespan-'));
    try {
      copyChecked(path, join(folder, 'copy'));
      return new ProjectCopy(join(folder, 'copy'), path);
    } catch (error) {
      removeScratchFolder(folder);
      throw error;
    }
  }

  private constructor(copy: string, original: string) {
    super(copy, { create: false });
    this.#original = original;
  }

  /** Checks every row against its schema, and collects them if `keeps`. */
  rows({ keeps }: { keeps: boolean }): ProjectRows {
    const read = <Row>(query: string, parse: (row: unknown) => Row): Row[] => {
      const rows: Row[] = [];
      for (const row of this.each(query)) {
        const parsed = parse(row);
        if (keeps) rows.push(parsed);
      }
      return rows;
    };
    try {
      return {
        papers: read('SELECT json FROM papers ORDER BY id', (row) => paperSchema.parse(row)),
        citances: read('SELECT json FROM citances ORDER BY digest', (row) => citanceSchema.parse(row)),
        revisions: read('SELECT json FROM revisions ORDER BY seq', parseRevision),
        sources: keeps ? this.all<Source>('SELECT id, name, path, bytes FROM sources ORDER BY id') : [],
        proposals: keeps ? keptProposals(this) : [],
        batch: batchSchema.nullable().parse(this.local(BATCH)),
      };
    } catch (error) {
      const unreadable = error instanceof ZodError || error instanceof SyntaxError || 'errcode' in Object(error);
      throw unreadable ? damaged(this.#original) : error;
    }
  }

  override close(): void {
    super.close();
    removeScratchFolder(dirname(this.path));
  }
}

export function readProjectRows(path: string): ProjectRows {
  const copy = ProjectCopy.of(path);
  try {
    return copy.rows({ keeps: true });
  } finally {
    copy.close();
  }
}

function copyChecked(path: string, scratch: string): void {
  if (!existsSync(path)) throw refusalAt('not-found', path, 'there is no such file. Check the name.');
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
}

function damaged(path: string): Refusal {
  return refusalAt('bad-input', path, DAMAGED);
}
