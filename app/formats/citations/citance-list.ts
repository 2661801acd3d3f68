import type { Notice } from '../../model/refusal.ts';
import { readTable } from '../csv/read-table.ts';
import { placeOf, type Workbook } from '../csv/rows.ts';
import { articleId, readCitance, type ListedCitance } from '../scisumm/citance-cells.ts';
import { Unreadable } from '../unreadable.ts';

const COLUMNS = {
  'Citation Text': [
    'Citance',
    'Citance Text',
    'Text',
    'Sentence',
    'Citation',
    'Citing Sentence',
    'Citation Context',
    'Context',
  ],
  'Citation Text Clean': [],
  'Citing Article': [
    'Citing',
    'Citing Paper',
    'Citing Id',
    'Citing Paper Id',
    'Citing Work',
    'Paper',
    'Source',
    'File',
  ],
  'Citation Marker': ['Marker'],
  'Citation Offset': ['Sid', 'Sids'],
  'Reference Article': ['Reference Paper', 'Cited Paper', 'Topic'],
  'Citance Number': ['Number', 'No'],
};

/** Whether a text begins with the header of such a list, or with a record of CL-SciSumm's. */
export function startsAsCitanceList(start: string): boolean {
  const header = /(?:^|[\t,;|])\s*"?(?:Citation Text|Citance(?: Text)?|Citing Sentence)"? *(?:[\t,;|:]|$)/i;
  const [first = '', second = ''] = start.trimStart().split(/[\r\n]+/, 2);
  return (
    !/^[<[{]/.test(first) &&
    [first, second].some((line) => header.test(line) && (line === first || /[\t;|]/.test(line)))
  );
}

/** A spreadsheet with a citance in each row. Only the column of text is required. */
export function readCitanceList(
  file: string,
  content: string | Workbook,
): { citances: ListedCitance[]; notices: Notice[] } {
  const { rows, notices } = readTable(file, content, { columns: COLUMNS, required: ['Citation Text'] });
  const whole = rows.filter((row) => {
    if (!row.beyond && !row.runsOn.includes('Citation Text')) return true;
    const message =
      'the row has more cells than it should, so it was left out. Put quotation marks around a cell that holds a comma or a semicolon, and give each column a heading.';
    notices.push({ level: 'refused', file, place: placeOf(row), message });
    return false;
  });
  const cited = whole.map(({ cells }) => articleId(cells['Reference Article']));
  const first = cited.find(Boolean);
  const other = whole.find((_, index) => cited[index] && cited[index] !== first);
  if (other) {
    const message = 'the list has citances of more than one reference paper. Keep only the rows for this topic.';
    throw new Unreadable(file, `line ${other.line}`, message);
  }
  const citances = whole.flatMap((row) => {
    const [citance, place] = [readCitance(row.cells), placeOf(row)];
    if (citance.text === '') {
      const message = 'the row has no citation text, so it was left out. Fill it in, and add the file again.';
      notices.push({ level: 'refused', file, place, message });
      return [];
    }
    const message = 'quotation marks make one citance of these lines. If they are several, remove the marks.';
    if (row.lastLine > row.line) notices.push({ level: 'repaired', file, place, message });
    return { ...citance, citing: citance.citing.replace(/(?:\.tei)?\.(?:pdf|nxml|tei)$/i, '') };
  });
  if (citances.length > 0) return { citances, notices };
  const cause = notices.find(({ level }) => level === 'refused');
  throw new Unreadable(
    file,
    cause?.place ?? '',
    cause?.message ?? 'it lists no citance. Put one in each row under the header.',
  );
}
