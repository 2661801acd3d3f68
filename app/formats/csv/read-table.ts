import { lettersAndDigits } from '../../model/citance.ts';
import type { Notice } from '../../model/refusal.ts';
import { withUnixLines } from '../decode.ts';
import { checkLimit } from '../limits.ts';
import { Unreadable } from '../unreadable.ts';
import { unguarded } from './formula-guard.ts';
import {
  HEADER_SEARCH_LINES,
  headerOfLines,
  headerOfSheet,
  missingFrom,
  type Header,
  type TableShape,
} from './header.ts';
import { cellsOfLine, eachRow, NO_DELIMITER, placeOf, type Row, type Workbook } from './rows.ts';

interface TableRow<Column extends string> extends Omit<Row, 'cells'> {
  /** Trimmed and unguarded. A column that the file lacks is empty. */
  cells: Record<Column, string>;
  /** The text beyond the header's last cell: a remark, or what an unquoted comma pushed there. */
  beyond: string;
  /** The columns whose next cell goes on as a sentence does after a comma. */
  runsOn: Column[];
}

export interface Table<Column extends string> {
  /** The columns that the file has, each with its heading as written. */
  headings: Partial<Record<Column, string>>;
  rows: TableRow<Column>[];
  /** Every line with text that is neither a header nor among the rows. */
  notices: Notice[];
}

/** A header, and a way through the rows above and below it. */
interface Layout<Column> {
  header: Header<Column>;
  visit(take: (row: Row) => void): void;
}

const isFilled = (cell: string): boolean => /\S/.test(cell);

function layoutOfText<Column extends string>(
  file: string,
  content: string,
  shape: TableShape<Column>,
  notices: Notice[],
): Layout<Column> {
  const unix = withUnixLines(content);
  const top = unix.split('\n', HEADER_SEARCH_LINES);
  const header = headerOfLines(top, shape);
  const delimiter = header.cells.length > 1 ? header.delimiter : NO_DELIMITER;
  const visit = (take: (row: Row) => void): void => {
    for (const [index, text] of top.slice(0, header.line - 1).entries()) {
      if (/^\W*sep=/i.test(text)) continue;
      const cells = cellsOfLine(text, delimiter);
      take({ line: index + 1, lastLine: index + 1, cells: cells.length > 0 ? cells : [text] });
    }
    const text = unix.slice(top.slice(0, header.line).join('\n').length + 1);
    eachRow({ file, text, line: header.line + 1, delimiter }, notices, take);
  };
  return { header, visit };
}

/** Of the first sheet that has the columns. */
function layoutOfWorkbook<Column extends string>(
  file: string,
  workbook: Workbook,
  shape: TableShape<Column>,
  notices: Notice[],
): Layout<Column> {
  const sheets = workbook.sheets
    .filter(({ rows }) => rows.some((cells) => cells.some(isFilled)))
    .map((sheet) => ({ ...sheet, header: headerOfSheet(sheet.rows, shape) }));
  const fitting = sheets.filter(({ header }) => missingFrom(header, shape).length === 0);
  const chosen = fitting[0] ?? sheets[0];
  if (!chosen) throw new Unreadable(file, '', 'the workbook is empty. Check that it is the right one.');
  notices.push(...workbook.notices);
  for (const sheet of sheets.filter((other) => other !== chosen)) {
    const [level, message] = fitting.includes(sheet)
      ? (['refused', `only the sheet "${chosen.name}" was read. Save this one as a file of its own.`] as const)
      : (['repaired', 'it lacks the columns of the table, and was not read.'] as const);
    notices.push({ level, kind: 'layout', file, place: `sheet "${sheet.name}"`, message });
  }
  const visit = (take: (row: Row) => void): void =>
    chosen.rows.forEach((cells, index) => take({ line: index + 1, lastLine: index + 1, cells }));
  return { header: chosen.header, visit };
}

function checkHeader<Column extends string>(file: string, header: Header<Column>, shape: TableShape<Column>): Notice[] {
  const place = `line ${header.line}`;
  const missing = missingFrom(header, shape).map((column) => `"${column}"`);
  if (missing.length > 0) {
    const message = `it has no column called ${missing.join(' or ')}. Name the columns in a header row, and save it as CSV or .xlsx.`;
    throw new Unreadable(file, place, message);
  }
  const keys = header.cells.map(lettersAndDigits);
  return [...header.places]
    .filter(([, index]) => keys.lastIndexOf(keys[index]!) > index)
    .map(([column]) => {
      const message = `two columns are called "${column}", and only the first was read. Rename or remove one.`;
      return { level: 'refused', file, place, message };
    });
}

function tableRow<Column extends string>(row: Row, header: Header<Column>, columns: Column[]): TableRow<Column> {
  const at = (index = -1): string => unguarded(row.cells[index]?.trim() ?? '').trim();
  const goesOn = (index: number): boolean =>
    /[,;]/.test(header.delimiter) && /^ \S+ \S/.test(row.cells[index] ?? '') && !header.cells[index]?.startsWith(' ');
  return {
    ...row,
    cells: Object.fromEntries(columns.map((column) => [column, at(header.places.get(column))])) as Record<
      Column,
      string
    >,
    beyond: row.cells.slice(header.cells.length).filter(isFilled).join(' ').trim(),
    runsOn: [...header.places].flatMap(([column, index]) => (goesOn(index + 1) ? column : [])),
  };
}

/**
 * Reads a table however a spreadsheet saved it: as a workbook or with commas, semicolons or tabs, with a `sep=` line or
 * a title above the header, blank rows, repeated headers and further columns.
 */
export function readTable<Column extends string>(
  file: string,
  content: string | Workbook,
  shape: TableShape<Column>,
): Table<Column> {
  const notices: Notice[] = [];
  const layout =
    typeof content === 'string'
      ? layoutOfText(file, content, shape, notices)
      : layoutOfWorkbook(file, content, shape, notices);
  const { header } = layout;
  notices.push(...checkHeader(file, header, shape));

  const [columns, indices] = [Object.keys(shape.columns) as Column[], [...header.places.values()]];
  const rows: TableRow<Column>[] = [];
  layout.visit((row) => {
    const filled = indices.filter((index) => isFilled(row.cells[index] ?? ''));
    const isHeader = indices.every((index) => row.cells[index]?.trim() === header.cells[index]!.trim());
    if (isHeader || !row.cells.some(isFilled)) return;
    const note = (level: Notice['level'], message: string): void =>
      void notices.push({ level, kind: 'layout', file, place: placeOf(row), message });
    if (row.line > header.line && filled.length > 0) rows.push(tableRow(row, header, columns));
    else if (row.line > header.line)
      note('repaired', 'the row has text only outside the known columns, and was skipped.');
    else if (filled.length > 1 && filled.length > indices.length / 2) {
      note('refused', 'the row stands above the header, so it was left out. Move the header to the top.');
    } else note('repaired', 'it stands above the header, and was taken for a title.');
    checkLimit(file, 'records', rows.length + notices.length);
  });
  const headings = Object.fromEntries([...header.places].map(([column, at]) => [column, header.cells[at]!.trim()]));
  return { headings: headings as Table<Column>['headings'], rows, notices };
}
