import { stringify } from 'csv-stringify/sync';
import { guarded } from './formula-guard.ts';

export type Cell = string | number | null;

/** RFC 4180 with LF line ends. No text becomes a live formula; pass numbers as numbers, so that they stay so. */
export function writeTable(rows: readonly (readonly Cell[])[]): string {
  return stringify(
    rows.map((row) => row.map((cell) => (typeof cell === 'string' ? guarded(cell.replaceAll('\0', '')) : cell))),
    // Some spreadsheets split at commas, semicolons and tabs alike.
    { quoted_match: /[;\t\r]/ },
  );
}
