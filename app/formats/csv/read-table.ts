import { CsvError, parse } from 'csv-parse/sync';
import { lettersAndDigits } from '../../model/citance.ts';
import { withUnixLines } from '../decode.ts';
import { checkLimit } from '../limits.ts';
import { Unreadable } from '../unreadable.ts';
import { unguarded } from './formula-guard.ts';

export interface TableShape<Column extends string> {
  /** Each column with its other names. Case, blanks and punctuation never matter. */
  columns: Record<Column, readonly string[]>;
  required: readonly NoInfer<Column>[];
}

interface TableRow<Column extends string> {
  /** Where the row starts, from 1. */
  line: number;
  /** Trimmed and unguarded. A column that the file lacks is empty. */
  cells: Record<Column, string>;
  /** It has text beyond the header's last cell, as when a comma in a cell was not quoted. */
  overflows: boolean;
}

export interface Table<Column extends string> {
  /** The columns that the file has, each with its heading as written. */
  headings: Partial<Record<Column, string>>;
  rows: TableRow<Column>[];
}

const DELIMITERS = [',', ';', '\t', '|'];

/** How many lines of titles and remarks may stand above the header. */
const HEADER_SEARCH_LINES = 50;

interface Header<Column> {
  /** From 0. */
  line: number;
  delimiter: string;
  width: number;
  places: Map<Column, { index: number; heading: string }>;
}

/** The line and the delimiter that give the most known headings. A column's own name beats its other names. */
function findHeader<Column extends string>(lines: string[], { columns }: TableShape<Column>): Header<Column> {
  const names = Object.entries<readonly string[]>(columns).map(
    ([column, others]) => [column as Column, [column, ...others].map(lettersAndDigits)] as const,
  );
  let best: Header<Column> = { line: 0, delimiter: ',', width: 0, places: new Map() };
  for (const [line, text] of lines.entries()) {
    for (const delimiter of DELIMITERS) {
      const headings = headingsOf(text, delimiter);
      const keys = headings.map(lettersAndDigits);
      const places: Header<Column>['places'] = new Map();
      for (const [column, spellings] of names) {
        const index = spellings.map((spelling) => keys.indexOf(spelling)).find((found) => found >= 0);
        if (index !== undefined) places.set(column, { index, heading: headings[index]!.trim() });
      }
      if (places.size > best.places.size) best = { line, delimiter, width: headings.length, places };
    }
    if (best.places.size > names.length / 2) break;
  }
  return best;
}

/** Enough for the widest sheet that a spreadsheet saves. */
const MAX_HEADER_LENGTH = 50_000;

function headingsOf(line: string, delimiter: string): string[] {
  const options = { delimiter, relax_quotes: true, skip_records_with_error: true };
  return parse(line.slice(0, MAX_HEADER_LENGTH), options)[0] ?? [];
}

/**
 * Reads a table however a spreadsheet saved it: with commas, semicolons or tabs, a `sep=` line or a title above the
 * header, blank rows, repeated headers and further columns.
 */
export function readTable<Column extends string>(file: string, text: string, shape: TableShape<Column>): Table<Column> {
  const unix = withUnixLines(text);
  const top = unix.split('\n', HEADER_SEARCH_LINES);
  const header = findHeader(top, shape);
  const missing = shape.required.filter((column) => !header.places.has(column));
  if (missing.length > 0) {
    const message = `it has no column called ${missing.map((column) => `"${column}"`).join(' or ')}. Name the columns in a header row, and save it as CSV.`;
    throw new Unreadable(file, `line ${header.line + 1}`, message);
  }

  const columns = Object.keys(shape.columns) as Column[];
  const places = [...header.places.values()];
  const rows: TableRow<Column>[] = [];
  let line = header.line + 2;
  const take = (record: string[]): null => {
    const at = (index = -1): string => unguarded(record[index]?.trim() ?? '').trim();
    if (places.some(({ index }) => at(index)) && places.some(({ index, heading }) => at(index) !== heading)) {
      const cells = Object.fromEntries(columns.map((column) => [column, at(header.places.get(column)?.index)]));
      const overflows = record.slice(header.width).some((cell) => cell.trim());
      checkLimit(file, 'records', rows.push({ line, cells: cells as Record<Column, string>, overflows }));
    }
    line += record.join('').split('\n').length;
    return null;
  };
  try {
    parse(unix.slice(top.slice(0, header.line + 1).join('\n').length + 1), {
      delimiter: header.delimiter,
      record_delimiter: '\n',
      relax_quotes: true,
      relax_column_count: true,
      on_record: take,
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const message = 'a quotation mark opens a cell that never closes. Mend it, or save the file again as CSV.';
    throw new Unreadable(file, `line ${line}`, message);
  }
  const headings = Object.fromEntries([...header.places].map(([column, { heading }]) => [column, heading]));
  return { headings: headings as Table<Column>['headings'], rows };
}
