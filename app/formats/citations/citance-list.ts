import type { Notice } from '../../model/refusal.ts';
import { readTable } from '../csv/read-table.ts';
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

/** A spreadsheet with a citance in each row. Only the column of text is required. */
export function readCitanceList(file: string, text: string): { citances: ListedCitance[]; notices: Notice[] } {
  const notices: Notice[] = [];
  const { rows } = readTable(file, text, { columns: COLUMNS, required: ['Citation Text'] });
  const other = rows.find(
    ({ cells }) =>
      ![rows[0]!.cells['Reference Article'], ''].map(articleId).includes(articleId(cells['Reference Article'])),
  );
  if (other) {
    const message = 'the list has citances of more than one reference paper. Keep only the rows for this topic.';
    throw new Unreadable(file, `line ${other.line}`, message);
  }
  const citances = rows.flatMap(({ line, cells }) => {
    const citance = readCitance(cells);
    if (citance.text !== '')
      return { ...citance, citing: citance.citing.replace(/(?:\.tei)?\.(?:pdf|nxml|tei)$/i, '') };
    const message = 'the row has no citation text, so it was left out. Fill it in, and add the file again.';
    notices.push({ level: 'refused', file, place: `line ${line}`, message });
    return [];
  });
  if (citances.length === 0)
    throw new Unreadable(file, '', 'it lists no citance. Put one in each row under the header.');
  return { citances, notices };
}
