import { refusalAt } from '../../app/model/refusal.ts';
import type { Database } from './sqlite.ts';
import { NOT_A_PROJECT } from './storage-errors.ts';

/** "CSPN" in the file's header marks it as ours. */
const APPLICATION_ID = 0x4353504e;

/** Entry n turns format n into format n + 1. A released entry never changes. */
const MIGRATIONS = [
  `CREATE TABLE papers (id TEXT PRIMARY KEY, title TEXT NOT NULL, sentences INTEGER NOT NULL, json TEXT NOT NULL) STRICT;
   CREATE TABLE citances (digest TEXT PRIMARY KEY, topic TEXT NOT NULL, json TEXT NOT NULL) STRICT;
   CREATE INDEX citances_by_topic ON citances (topic);
   CREATE TABLE revisions (
     seq INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, kind TEXT NOT NULL, topic TEXT NOT NULL,
     subject TEXT NOT NULL, author TEXT NOT NULL, json TEXT NOT NULL
   ) STRICT;
   CREATE INDEX revisions_by_topic ON revisions (kind, topic);
   CREATE TABLE sources (id TEXT PRIMARY KEY, name TEXT NOT NULL, path TEXT, bytes BLOB) STRICT;
   CREATE TABLE models (seq INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, card TEXT NOT NULL, content BLOB NOT NULL) STRICT;
   CREATE TABLE runs (seq INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, card TEXT NOT NULL, content BLOB NOT NULL) STRICT;
   CREATE TABLE local (key TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;`,
  `CREATE TABLE intakes (seq INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, card TEXT NOT NULL, content BLOB NOT NULL) STRICT;
   CREATE TABLE bin (seq INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, card TEXT NOT NULL, content BLOB NOT NULL) STRICT;
   CREATE TABLE proposals (run TEXT NOT NULL, citance TEXT NOT NULL, topic TEXT NOT NULL, json TEXT NOT NULL, UNIQUE (run, citance)) STRICT;
   CREATE INDEX proposals_by_topic ON proposals (topic);
   CREATE TABLE readings (seq INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, card TEXT NOT NULL, content BLOB NOT NULL) STRICT;`,
];

export const FORMAT = MIGRATIONS.length;

function numberFrom(database: Database, query: string): number {
  return Number(Object.values(database.prepare(query).get() ?? {})[0]);
}

/** The file's format; 0 for an empty file. Refuses other programs' files, and those of a later Citespan. */
export function formatOf(database: Database, path: string): number {
  if (numberFrom(database, 'SELECT count(*) FROM sqlite_schema') === 0) return 0;
  if (numberFrom(database, 'PRAGMA application_id') !== APPLICATION_ID) {
    throw refusalAt('bad-input', path, NOT_A_PROJECT);
  }
  const format = numberFrom(database, 'PRAGMA user_version');
  if (format > FORMAT) {
    throw refusalAt('bad-input', path, `a newer Citespan wrote this project (format ${format}). Upgrade to open it.`);
  }
  return format;
}

/** Brings a file to the current format. The caller holds the write lock. */
export function migrate(database: Database, path: string): void {
  for (const migration of MIGRATIONS.slice(formatOf(database, path))) database.exec(migration);
  database.exec(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${FORMAT}`);
}
