import readSheets from 'read-excel-file/universal';
import type { Workbook } from '../../app/formats/csv/rows.ts';
import { checkLimit } from '../../app/formats/limits.ts';
import { UNKNOWN_WORKBOOK } from '../../app/formats/packed.ts';
import { Unreadable } from '../../app/formats/unreadable.ts';
import type { Notice } from '../../app/model/refusal.ts';
import { contentOf, entriesIn } from './zip.ts';

/** The opening tag of a cell that has content (ECMA-376, part 1, 18.3.1.4), with its column and row. */
const CELL = /<(?:\w{1,9}:)?c\s[^<>]{0,200}?\br="([A-Z]{1,3})(\d+)"[^<>]{0,200}(?<!\/)>/g;

/** The library fills a sheet's whole rectangle, and gives an error such as #NAME? as a blank. So both are looked for first. */
function checkSheet(file: string, xml: string, notices: Notice[]): void {
  let [rows, columns] = [0, 0];
  for (const [tag, column = '', row = ''] of xml.matchAll(CELL)) {
    rows = Math.max(rows, Number(row));
    columns = Math.max(
      columns,
      [...column].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0),
    );
    if (!/\st="e"/.test(tag)) continue;
    const message = `the cell ${column}${row} shows an error, and was read as blank. Type its text after an apostrophe.`;
    checkLimit(file, 'records', notices.push({ level: 'refused', file, place: `line ${row}`, message }));
  }
  checkLimit(file, 'cells', rows * columns);
}

function textOfCell(cell: unknown): string {
  if (cell instanceof Date) return cell.toJSON()?.slice(0, 10) ?? '';
  return typeof cell === 'string' || typeof cell === 'boolean' ? String(cell) : '';
}

export async function readWorkbook(file: string, bytes: Uint8Array): Promise<Workbook> {
  const parts = (await entriesIn(file, bytes)).filter(({ filename }) => /\.(?:xml|rels)$/.test(filename));
  checkLimit(
    file,
    'workbookBytes',
    parts.reduce((sum, part) => sum + part.uncompressedSize, 0),
  );
  const notices: Notice[] = [];
  for (const part of parts) {
    // Unpacking each part also checks its sum, which the library does not.
    const content = await contentOf(file, part);
    if (part.filename.includes('worksheets/')) checkSheet(file, new TextDecoder().decode(content), notices);
  }
  const options = { trim: false, parseNumber: (digits: string) => digits };
  const sheets = await readSheets(new Uint8Array(bytes).buffer, options).catch(() => {
    throw new Unreadable(file, '', UNKNOWN_WORKBOOK);
  });
  return {
    sheets: sheets.map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(textOfCell)) })),
    notices,
  };
}
