import writeWorkbook from 'write-excel-file/node';

/** The bytes of an .xlsx file with these sheets. */
export function workbookOf(sheets: Record<string, (string | number | null)[][]>) {
  return writeWorkbook(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();
}
