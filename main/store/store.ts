import type { Citance } from '../../app/model/citance.ts';
import { contentId } from '../../app/model/identity.ts';
import type { Paper } from '../../app/model/paper.ts';
import { bodySchemas, type Revision, type RevisionKind } from '../../app/model/revision.ts';
import type { Rows, Source } from '../../app/model/rows.ts';
import { Connection, IDENTITY } from './connection.ts';

export type RowCounts = Record<keyof Rows, number>;

/** Names rows: citances by their digest, and the others by their id. */
export type RowKeys = Record<keyof Rows, string[]>;
const KEY_COLUMNS = { papers: 'id', citances: 'digest', revisions: 'id', sources: 'id' } as const;
const TABLES = Object.keys(KEY_COLUMNS) as (keyof Rows)[];

/** The papers and sources that revisions name. A TAC text is kept under its paper's id. */
const IN_USE = {
  papers: `SELECT json ->> '$.body.paper' AS id FROM revisions UNION SELECT json ->> '$.body.answer.paper' FROM revisions`,
  sources: `SELECT json ->> '$.body.source' AS id FROM revisions UNION SELECT 'text-of-' || id FROM papers`,
};

/** Every answer reads its paper several times, and a paper never changes. */
const RECENT_PAPERS = 3;

/** A project's rows. Papers, citances, revisions and sources never change, and go only with their import or topic. */
export class Store extends Connection {
  #recentPapers: Paper[] = [];

  /** Adds the rows that are missing, all or none, and counts them. */
  add({ papers = [], citances = [], revisions = [], sources = [] }: Partial<Rows>): RowCounts {
    const count = <Row>(rows: Row[], insert: (row: Row) => number): number =>
      rows.reduce((added, row) => added + insert(row), 0);
    return this.transaction(() => ({
      papers: count(papers, (paper) => {
        const values = [paper.id, paper.title, paper.sentences.length, JSON.stringify(paper)];
        return this.run('INSERT OR IGNORE INTO papers VALUES (?, ?, ?, ?)', ...values);
      }),
      citances: count(citances, (citance) => {
        const values = [contentId(citance), citance.cited, JSON.stringify(citance)];
        return this.run('INSERT OR IGNORE INTO citances VALUES (?, ?, ?)', ...values);
      }),
      revisions: count(revisions, (revision) => {
        const { id, kind, topic, subject, author } = revision;
        const values = [id, kind, topic, subject, author, JSON.stringify(revision)];
        return this.run('INSERT OR IGNORE INTO revisions VALUES (NULL, ?, ?, ?, ?, ?, ?)', ...values);
      }),
      // A source that was only located gains its bytes when a file that holds them arrives.
      sources: count(sources, ({ id, name, path, bytes }) =>
        this.run(
          `INSERT INTO sources VALUES (?, ?, ?, ?)
           ON CONFLICT (id) DO UPDATE SET bytes = excluded.bytes WHERE bytes IS NULL AND excluded.bytes IS NOT NULL`,
          id,
          name,
          path,
          bytes,
        ),
      ),
    }));
  }

  /** Notes where a file that is only linked lies now. */
  relink({ id, path }: Source): void {
    if (path !== null) this.run('UPDATE sources SET path = ? WHERE id = ? AND path IS NOT ?', path, id, path);
  }

  /** The function that this returns names the rows which were added in between. Call both in one transaction. */
  mark(): () => RowKeys {
    const last = TABLES.map((table) => this.all<{ id: number | null }>(`SELECT max(rowid) AS id FROM ${table}`)[0]!.id);
    const since = (table: keyof Rows, index: number): string[] =>
      this.all<{ key: string }>(
        `SELECT ${KEY_COLUMNS[table]} AS key FROM ${table} WHERE rowid > ?`,
        last[index] ?? 0,
      ).map(({ key }) => key);
    return () => Object.fromEntries(TABLES.map((table, index) => [table, since(table, index)])) as RowKeys;
  }

  /** Removes rows, except papers and sources that the remaining revisions name. */
  remove(keys: RowKeys): void {
    this.#recentPapers = [];
    for (const table of ['revisions', 'citances', 'papers', 'sources'] as const) {
      const used = table === 'papers' || table === 'sources' ? IN_USE[table] : 'SELECT NULL AS id';
      const sql = `DELETE FROM ${table} WHERE ${KEY_COLUMNS[table]} IN (SELECT value FROM json_each(?) EXCEPT SELECT id FROM (${used}))`;
      this.run(sql, JSON.stringify(keys[table]));
    }
  }

  /** Of every kind, in the order they were stored; of all topics when none is named. */
  allRevisions(topic?: string): Revision[] {
    if (topic === undefined) return this.json('SELECT json FROM revisions ORDER BY seq');
    const sql = 'SELECT json FROM revisions WHERE kind IN (SELECT value FROM json_each(?)) AND topic = ? ORDER BY seq';
    return this.json(sql, JSON.stringify(Object.keys(bodySchemas)), topic);
  }

  topicIds(): string[] {
    const sql = "SELECT DISTINCT topic FROM revisions WHERE kind = 'edition' AND subject = topic ORDER BY topic";
    return this.all<{ topic: string }>(sql).map(({ topic }) => topic);
  }

  paper(id: string): Paper | null {
    const recent = this.#recentPapers.filter((paper) => paper.id !== id);
    const paper =
      this.#recentPapers.find((known) => known.id === id) ??
      this.json<Paper>('SELECT json FROM papers WHERE id = ?', id)[0];
    // What a transaction has added may yet be rolled back.
    if (paper && !this.inTransaction) this.#recentPapers = [paper, ...recent].slice(0, RECENT_PAPERS);
    return paper ?? null;
  }

  /** What a list needs of a paper, without reading its text. */
  paperCard(id: string): { title: string; sentences: number } | null {
    const sql = 'SELECT title, sentences FROM papers WHERE id = ?';
    return this.all<{ title: string; sentences: number }>(sql, id)[0] ?? null;
  }

  /** Every listing of the topic's citances; see `distinctCitances`. */
  citances(topic: string): Citance[] {
    return this.json('SELECT json FROM citances WHERE topic = ?', topic);
  }

  /** In the order they were stored; of all topics when none is named. */
  revisions<Kind extends RevisionKind>(kind: Kind, topic?: string): Revision<Kind>[] {
    return topic === undefined
      ? this.json('SELECT json FROM revisions WHERE kind = ? ORDER BY seq', kind)
      : this.json('SELECT json FROM revisions WHERE kind = ? AND topic = ? ORDER BY seq', kind, topic);
  }

  /** What these people did of some kinds, in the order it was stored. */
  revisionsBy(authors: string[], kinds: RevisionKind[]): Revision[] {
    const sql = `SELECT json FROM revisions
      WHERE kind IN (SELECT value FROM json_each(?)) AND author IN (SELECT value FROM json_each(?)) ORDER BY seq`;
    return this.json(sql, JSON.stringify(kinds), JSON.stringify(authors));
  }

  source(id: string): Source | null {
    return this.all<Source>('SELECT id, name, path, bytes FROM sources WHERE id = ?', id)[0] ?? null;
  }

  /** A setting of this file alone, such as the model in use. It has no history, and a merge leaves it. */
  local<Value>(key: string): Value | null {
    return this.json<Value>('SELECT json FROM local WHERE key = ?', key)[0] ?? null;
  }

  /** Tells a project from an earlier one of the same name. Files of format 1 have none. */
  identity(): string | null {
    return this.local(IDENTITY);
  }

  setLocal(key: string, value: unknown): void {
    this.run('INSERT OR REPLACE INTO local VALUES (?, ?)', key, JSON.stringify(value));
  }

  /** How many rows this connection has written. */
  ownChanges(): number {
    return this.all<{ changes: number }>('SELECT total_changes() AS changes')[0]!.changes;
  }

  /** Changes whenever another program has written to the file. */
  outsideVersion(): number {
    return this.all<{ data_version: number }>('PRAGMA data_version')[0]?.data_version ?? 0;
  }
}
