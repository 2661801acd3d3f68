import { CsvError, parse } from 'csv-parse/sync';
import type { Notice } from '../../model/refusal.ts';
import { Unreadable } from '../unreadable.ts';

/** A row of a table as it was written, before any column has a meaning. */
export interface Row {
  /** Where it starts and ends, from 1. In a workbook, both are its number. */
  line: number;
  lastLine: number;
  cells: string[];
}

export interface Workbook {
  /** The rows of a sheet start at its first, blank or not. */
  sheets: { name: string; rows: string[][] }[];
  notices: Notice[];
}

/** No line holds this, so each is one cell. */
export const NO_DELIMITER = '\uffff';

/** Enough for the widest sheet that a spreadsheet saves. */
const MAX_HEADER_LENGTH = 50_000;

export function cellsOfLine(line: string, delimiter: string): string[] {
  const options = { delimiter, relax_quotes: true, skip_records_with_error: true };
  return parse(line.slice(0, MAX_HEADER_LENGTH), options)[0] ?? [];
}

export const placeOf = ({ line, lastLine }: Omit<Row, 'cells'>): string =>
  lastLine > line ? `lines ${line} to ${lastLine}` : `line ${line}`;

/** The parser keeps the opening mark of a cell whose quotation ends anywhere but at the cell's end. */
function hasStrayQuote({ cells }: Row, raw: string): boolean {
  return cells.some(
    (cell) => cell.includes('\n') && cell.startsWith('"') && !raw.includes(`"${cell.replaceAll('"', '""')}"`),
  );
}

/** Hands on each row of a text with Unix line ends. Rows that a stray quotation mark has joined are named instead. */
export function eachRow(
  { file, text, line, delimiter }: { file: string; text: string; line: number; delimiter: string },
  notices: Notice[],
  take: (row: Row) => void,
): void {
  const options = { delimiter, record_delimiter: '\n', relax_quotes: true, relax_column_count: true, raw: true };
  const onRecord = (parsed: unknown): null => {
    const { record: cells, raw } = parsed as { record: string[]; raw: string };
    const row = { line, lastLine: line + cells.join('').split('\n').length - 1, cells };
    const message = 'a stray quotation mark joins these lines, so they were left out. Remove it, or close it.';
    if (hasStrayQuote(row, raw)) notices.push({ level: 'refused', file, place: placeOf(row), message });
    else take(row);
    line = row.lastLine + 1;
    return null;
  };
  try {
    parse(text, { ...options, on_record: onRecord });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const message = 'a quotation mark opens a cell that never closes. Mend it, or save the file again as CSV.';
    throw new Unreadable(file, `line ${line}`, message);
  }
}
