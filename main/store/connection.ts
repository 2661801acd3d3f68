import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import type { SQLInputValue, StatementSync } from 'node:sqlite';
import { refusalAt } from '../../app/model/refusal.ts';
import { createWhole } from './files.ts';
import { FORMAT, formatOf, migrate } from './format.ts';
import { DatabaseSync, type Database } from './sqlite.ts';
import { DAMAGED, explained, isBusy, JOURNAL_STAYS, NOT_A_PROJECT } from './storage-errors.ts';

/** How long to wait while the window or the command line finishes its write. */
export const BUSY_TIMEOUT_MS = 15_000;

/** A wait as short as this is not worth a word. */
const UNFELT_WAIT_MS = 200;

/** The local setting that tells a project from an earlier one of the same name. Older files have none. */
export const IDENTITY = 'identity';

/** The path of a project that lives only as long as its connection. SQLite moves it to a nameless file as it grows. */
export const IN_MEMORY = ':memory:';

function createProjectFile(path: string): void {
  createWhole(path, (partial) => {
    explained(path, () => {
      const database = new DatabaseSync(partial);
      try {
        database.exec('BEGIN');
        migrate(database, path);
        database.prepare('INSERT INTO local VALUES (?, ?)').run(IDENTITY, JSON.stringify(randomUUID()));
        database.exec('COMMIT');
      } finally {
        database.close();
      }
    });
  });
}

/** An open project file. Only SQLite may touch it meanwhile: reading it with `fs` would drop this process's locks. */
export class Connection {
  readonly path: string;
  /** Hears when a wait for another program's lock begins and ends. */
  onWait?: (waiting: boolean) => void;
  readonly #database: Database;
  readonly #statements = new Map<string, StatementSync>();

  constructor(path: string, { create }: { create: boolean }) {
    if (path !== IN_MEMORY && !existsSync(path)) {
      if (create) createProjectFile(path);
      else throw refusalAt('not-found', path, `there is no such project. Check the name, or create it by importing.`);
    }
    this.path = path;
    this.#database = explained(
      path,
      () => new DatabaseSync(path === IN_MEMORY ? '' : path, { timeout: UNFELT_WAIT_MS }),
    );
    try {
      // SQLite's default rollback journal keeps a project at rest in exactly one file.
      this.#patiently(() => this.#database.exec('PRAGMA trusted_schema = OFF; PRAGMA synchronous = EXTRA'));
      const format = this.#patiently(() => formatOf(this.#database, path));
      if (format === 0 && !create) throw refusalAt('bad-input', path, NOT_A_PROJECT);
      // SQLite notices damage only on the pages that it reads, and would export or add to the rest.
      const [check] = this.all<{ quick_check: string }>('PRAGMA quick_check(1)');
      if (check?.quick_check !== 'ok') throw refusalAt('storage', path, DAMAGED);
      if (format < FORMAT) this.transaction(() => migrate(this.#database, path));
    } catch (error) {
      this.#database.close();
      throw error;
    }
  }

  protected get inTransaction(): boolean {
    return this.#database.isTransaction;
  }

  /** Runs a statement. If another program holds the lock, it says so, since the wait blocks this thread. */
  #patiently<Result>(statement: () => Result): Result {
    return explained(this.path, () => {
      try {
        return statement();
      } catch (error) {
        if (!isBusy(error)) throw error;
      }
      this.onWait?.(true);
      this.#database.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}`);
      try {
        return statement();
      } finally {
        this.#database.exec(`PRAGMA busy_timeout = ${UNFELT_WAIT_MS}`);
        this.onWait?.(false);
      }
    });
  }

  #prepared(sql: string): StatementSync {
    const statement = this.#statements.get(sql) ?? this.#database.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  all<Row>(sql: string, ...values: SQLInputValue[]): Row[] {
    return this.#patiently(() => this.#prepared(sql).all(...values) as Row[]);
  }

  /** The parsed `json` column of each row. */
  json<Value>(sql: string, ...values: SQLInputValue[]): Value[] {
    return this.all<{ json: string }>(sql, ...values).map(({ json }) => JSON.parse(json) as Value);
  }

  /** The same, one row at a time. */
  *each<Value>(sql: string, ...values: SQLInputValue[]): Generator<Value> {
    for (const { json } of this.#database.prepare(sql).iterate(...values)) yield JSON.parse(json as string) as Value;
  }

  /** Returns how many rows changed. */
  run(sql: string, ...values: SQLInputValue[]): number {
    return this.#patiently(() => Number(this.#prepared(sql).run(...values).changes));
  }

  /** All of the work reaches the disk before this returns, or none does. An inner call joins the outer one. */
  transaction<Result>(work: () => Result): Result {
    if (this.inTransaction) return work();
    return explained(this.path, () => {
      this.#patiently(() => this.#database.exec('BEGIN IMMEDIATE'));
      try {
        const result = work();
        this.#patiently(() => this.#database.exec('COMMIT'));
        return result;
      } catch (error) {
        this.#rollBack();
        throw error;
      }
    });
  }

  /** After a failed write to the disk, SQLite leaves the file half changed until the next read plays its journal back. */
  #rollBack(): void {
    try {
      if (this.#database.isTransaction) this.#database.exec('ROLLBACK');
      this.#database.exec('SELECT count(*) FROM sqlite_schema');
    } catch (error) {
      // Whoever holds the lock has read the file, and so has played it back.
      if (isBusy(error)) return;
      throw existsSync(`${this.path}-journal`) ? refusalAt('storage', this.path, JOURNAL_STAYS) : error;
    }
  }

  /** A transaction whose work may pause, and so be cancelled. Nothing else may use the connection meanwhile. */
  async pausingTransaction<Result>(work: () => Promise<Result>): Promise<Result> {
    this.#patiently(() => this.#database.exec('BEGIN IMMEDIATE'));
    try {
      const result = await work();
      this.#patiently(() => this.#database.exec('COMMIT'));
      return result;
    } catch (error) {
      this.#rollBack();
      throw error;
    }
  }

  close(): void {
    this.#database.close();
  }
}
