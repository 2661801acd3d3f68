import { lettersAndDigits } from '../../model/citance.ts';
import type { Notice } from '../../model/refusal.ts';
import { readTable } from '../csv/read-table.ts';
import type { Workbook } from '../csv/rows.ts';

/** The fields of CL-SciSumm's and TAC's annotation files, each with the other names that it goes by. */
export const FIELDS = {
  'Topic ID': [],
  'Citance Number': ['Citation Number', 'Citance No'],
  'Reference Article': ['Reference Paper'],
  'Citing Article': ['Citing Paper'],
  'Citation Marker Offset': [],
  'Citation Marker': [],
  'Citation Offset': [],
  'Citation Text': [],
  'Citation Text Clean': [],
  'Reference Offset': ['Reference Offsets'],
  'Reference Text': [],
  'Discourse Facet': ['Discourse Facets', 'Facet', 'Reference Citation'],
  Annotator: [],
};
export type Field = keyof typeof FIELDS;
export type Cells = Partial<Record<Field, string>>;

/** One row or line of an annotation file, as written. */
export interface AnnotationRecord {
  line: number;
  cells: Cells;
}

export interface Records {
  records: AnnotationRecord[];
  notices: Notice[];
}

/** What an unquoted comma pushes past the table's edge, and a remark is not: a quotation, an offset or a facet. */
const ANSWER_CELL =
  /<\/?S\b|^[\d\s]*'[\d\s'\]]*$|^\W*(?:method|aim|results?|hypothesis|implication)(?:[ _](?:citation|facet))?\W*$/i;

export function readTableRecords(file: string, content: string | Workbook): Records {
  const { headings, rows, notices } = readTable(file, content, {
    columns: FIELDS,
    required: ['Citing Article', 'Reference Offset'],
  });
  for (const [field, heading] of Object.entries(headings)) {
    if (lettersAndDigits(heading) === lettersAndDigits(field)) continue;
    notices.push({
      level: 'repaired',
      kind: 'layout',
      file,
      place: '',
      message: `the column "${heading}" was read as "${field}".`,
    });
  }
  const present = Object.keys(headings) as Field[];
  const records = rows.flatMap(({ line, cells, beyond }) => {
    const place = `line ${line}`;
    if (beyond && (/<\/?S\b/.test(cells['Discourse Facet']) || ANSWER_CELL.test(beyond))) {
      const message = 'the row has more cells than the header. Put quotation marks around cells that hold a comma.';
      notices.push({ level: 'refused', file, place, message });
    } else if (!cells['Citing Article'] && !cells['Citation Text'] && !cells['Citation Text Clean']) {
      const message = 'the row names no citing article and no citation text, so it was skipped.';
      notices.push({ level: cells['Reference Offset'] ? 'refused' : 'repaired', file, place, message });
    } else {
      const message = `"${beyond.slice(0, 40)}" stands beyond the last column, and was taken for a remark.`;
      if (beyond) notices.push({ level: 'repaired', kind: 'layout', file, place, message });
      return { line, cells: Object.fromEntries(present.map((field) => [field, cells[field]])) };
    }
    return [];
  });
  return { records, notices };
}
