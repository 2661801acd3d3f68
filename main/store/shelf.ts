import { gunzipSync, gzipSync } from 'node:zlib';
import type { Connection } from './connection.ts';

/** Large things, each with a small card to list it by. They stay in this file: a merge leaves them. */
export interface Shelf<Card, Content> {
  put(id: string, card: Card, content: Content): void;
  /** Oldest first. */
  cards(): Card[];
  content(id: string): Content | null;
  remove(id: string): void;
}

/** Cards and contents must survive JSON. */
export function shelf<Card, Content>(
  connection: Connection,
  table: 'models' | 'runs' | 'intakes' | 'bin' | 'readings',
): Shelf<Card, Content> {
  return {
    put(id, card, content) {
      const packed = gzipSync(JSON.stringify(content), { level: 1 });
      connection.run(`INSERT OR IGNORE INTO ${table} VALUES (NULL, ?, ?, ?)`, id, JSON.stringify(card), packed);
    },
    cards: () => connection.json<Card>(`SELECT card AS json FROM ${table} ORDER BY seq`),
    content(id) {
      const [row] = connection.all<{ content: Uint8Array }>(`SELECT content FROM ${table} WHERE id = ?`, id);
      return row ? (JSON.parse(gunzipSync(row.content).toString()) as Content) : null;
    },
    remove(id) {
      connection.run(`DELETE FROM ${table} WHERE id = ?`, id);
    },
  };
}
