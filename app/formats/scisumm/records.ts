import { CsvError, parse } from 'csv-parse/sync';
import { lettersAndDigits } from '../../model/citance.ts';
import type { Notice } from '../../model/refusal.ts';
import { readTable } from '../csv/read-table.ts';
import { withUnixLines } from '../decode.ts';
import { checkLimit } from '../limits.ts';
import { Unreadable } from '../unreadable.ts';
import { squeezed } from './escapes.ts';

/** The fields of CL-SciSumm's and TAC's annotation files, each with the other names that it goes by. */
const FIELDS = {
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

const NAMES = Object.entries(FIELDS).flatMap(([field, others]) =>
  [field, ...others].map((name) => [name, field as Field] as const),
);
const FIELD_BY_NAME = new Map(NAMES.map(([name, field]) => [lettersAndDigits(name), field]));
const ANY_NAME = NAMES.map(([name]) => name.replaceAll(' ', '[\\s_]{0,8}')).join('|');

/** Nothing is escaped, so a bar ends a field only if a known name follows. */
const FIELD_START = new RegExp(`(?:^|\\|)\\s*(${ANY_NAME})\\s*:`, 'i');
const RECORD_START = /^[ \t"]*(?:Topic\s?ID|Cita(?:nce|tion)[ \t_]*Number)[ \t]*:/i;
const QUOTED_FIELD = new RegExp(`(?:^|\\|)" ?(?:${ANY_NAME}) ?:`, 'im');

/** A spreadsheet that has opened the file saves it with quotes, and often with its own separator for the bar. */
function withoutSheetQuoting(text: string): string {
  const separator = /Article ?:[^|\n]{0,300}?([,;\t])[ "]{0,3}Citing Article ?:/i.exec(text)?.[1];
  if (!separator && !QUOTED_FIELD.test(text)) return text;
  const options = { delimiter: separator ?? '|', record_delimiter: '\n', relax_quotes: true, relax_column_count: true };
  try {
    return parse(text, options)
      .map((row) => row.join('|'))
      .join('\n');
  } catch (error) {
    if (error instanceof CsvError) return text;
    throw error;
  }
}

const isTableHeader = (line: string): boolean =>
  /citing.?article/i.test(line) && /reference.?offset/i.test(line) && !line.includes(':');

/** Whichever comes first decides, because a cell of a table may hold a line that looks like a record. */
export function isPipeFormat(text: string): boolean {
  const first = text.split(/[\r\n]/, 200).find((line) => RECORD_START.test(line) || isTableHeader(line));
  return RECORD_START.test(first ?? '');
}

function withoutFinalBars(value: string): string {
  let end = value.length;
  while (value[end - 1] === '|' || value[end - 1] === ' ') end--;
  return value.slice(0, end);
}

/** Reads `Name: value | Name: value` records. They may wrap, and blank lines and remarks may stand above them. */
export function readPipeRecords(file: string, text: string): Records {
  const found: { line: number; text: string }[] = [];
  let wrapsAfterTopic = false;
  for (const [index, line] of withoutSheetQuoting(withUnixLines(text)).split('\n').entries()) {
    const starts: boolean = RECORD_START.test(line) && !wrapsAfterTopic;
    if (starts) checkLimit(file, 'records', found.push({ line: index + 1, text: line }));
    else if (found.length > 0 && !/^(?:#|```)/.test(line)) found.at(-1)!.text += `\n${line}`;
    if (line.trim()) wrapsAfterTopic = starts && !/Number/i.test(line);
  }
  if (found.length === 0) {
    throw new Unreadable(file, '', 'it has no record. Each must start with "Citance Number:"; check the file.');
  }

  const notices: Notice[] = [];
  const records = found.flatMap(({ line, text }) => {
    const place = `line ${line}`;
    const cells: Cells = {};
    const parts = squeezed(text).split(FIELD_START);
    for (let index = 1; index < parts.length; index += 2) {
      const field = FIELD_BY_NAME.get(lettersAndDigits(parts[index]!))!;
      // The annotator comes last, so whatever follows its bar is a remark.
      const written = field === 'Annotator' ? parts[index + 1]!.split('|', 1)[0]! : parts[index + 1]!;
      const value = withoutFinalBars(written).trim();
      cells[field] ??= value;
      if (cells[field] === value) continue;
      notices.push({ level: 'repaired', file, place, message: `${field} is given twice. The first was used.` });
    }
    if (cells['Citing Article'] !== undefined && cells['Citation Text'] !== undefined) return { line, cells };
    const message = 'the record has no Citing Article or no Citation Text field. Complete it, and import again.';
    notices.push({ level: 'refused', file, place, message });
    return [];
  });
  return { records, notices };
}

/** Empty fields keep their place. The values must already be free of bars and line ends. */
export function pipeRecord(cells: Cells): string {
  const fields = Object.entries(cells).map(([field, value]) => `${field}: ${value}`.trimEnd());
  return `${fields.join(' | ')} |\n`;
}

export function readCsvRecords(file: string, text: string): Records {
  const { headings, rows } = readTable(file, text, {
    columns: FIELDS,
    required: ['Citing Article', 'Reference Offset'],
  });
  const notices: Notice[] = [];
  for (const [field, heading] of Object.entries(headings)) {
    if (lettersAndDigits(heading) === lettersAndDigits(field)) continue;
    notices.push({ level: 'repaired', file, place: '', message: `the column "${heading}" was read as "${field}".` });
  }
  const present = Object.keys(headings) as Field[];
  const records = rows.flatMap(({ line, cells, overflows }) => {
    const place = `line ${line}`;
    // A remark beside the table leaves the facet in its place; an unquoted comma pushes the quotation into it.
    if (overflows && /<\/?S\b/.test(cells['Discourse Facet'])) {
      const message = 'the row has more cells than the header. Put quotation marks around cells that hold a comma.';
      notices.push({ level: 'refused', file, place, message });
    } else if (!cells['Citing Article'] && !cells['Citation Text'] && !cells['Citation Text Clean']) {
      const message = 'the row names no citing article and no citation text, so it was skipped.';
      notices.push({ level: cells['Reference Offset'] ? 'refused' : 'repaired', file, place, message });
    } else return { line, cells: Object.fromEntries(present.map((field) => [field, cells[field]])) };
    return [];
  });
  return { records, notices };
}
