import { CsvError, parse } from 'csv-parse/sync';
import { lettersAndDigits } from '../../model/citance.ts';
import type { Notice } from '../../model/refusal.ts';
import { withUnixLines } from '../decode.ts';
import { checkLimit } from '../limits.ts';
import { Unreadable } from '../unreadable.ts';
import { squeezed } from './escapes.ts';
import { FIELDS, type AnnotationRecord, type Cells, type Field, type Records } from './records.ts';

const NAMES = Object.entries(FIELDS).flatMap(([field, others]) =>
  [field, ...others].map((name) => [name, field as Field] as const),
);
const FIELD_BY_NAME = new Map(NAMES.map(([name, field]) => [lettersAndDigits(name), field]));

/** A pattern for the names of these fields and their colon, however they were spaced. */
function named(...fields: string[]): string {
  const names = NAMES.filter(([, field]) => fields.includes(field)).map(([name]) =>
    name.replaceAll(' ', '[\\s_]{0,8}'),
  );
  return `(${names.join('|')})\\.?\\s*:`;
}
const ANY_FIELD = named(...Object.keys(FIELDS));

/** Nothing is escaped, so a bar ends a field only if a known name follows. */
const FIELD_START = new RegExp(`(?:^|\\|)\\s*${ANY_FIELD}`, 'i');
const QUOTED_FIELD = new RegExp(`(?:^|\\|)" ?${ANY_FIELD}`, 'im');
/** With any number, bullet or quotation mark that a person or a spreadsheet put first. */
const RECORD_START = new RegExp(`^\\P{L}{0,40}?(?=${named('Topic ID', 'Citance Number')})`, 'iu');
/** Each record has this once, which tells records apart even where their start is misspelt. */
const CITING = new RegExp(`(?:^|\\|)\\s*${named('Citing Article')}`, 'i');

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

interface Block {
  line: number;
  text: string;
  hasCiting: boolean;
}

/** Gathers each record's lines, and names every line that belongs to none. */
function blocksOf(file: string, text: string, notices: Notice[]): Block[] {
  const blocks: Block[] = [];
  let [wrapsAfterTopic, isClosed] = [false, true];
  for (const [index, line] of withoutSheetQuoting(withUnixLines(text)).split('\n').entries()) {
    if (/^(?:\s*$|```)/.test(line)) continue;
    const [open, hasCiting, isRemark] = [blocks.at(-1), CITING.test(line), line.startsWith('#')];
    const start: RegExpExecArray | null = wrapsAfterTopic ? null : RECORD_START.exec(line);
    if (!isRemark && (start || (hasCiting && (open?.hasCiting ?? true)))) {
      const block = { line: index + 1, text: line.slice(start?.[0].length), hasCiting };
      checkLimit(file, 'records', blocks.push(block));
    } else if (!isRemark && open && (!isClosed || line.search(FIELD_START) === 0)) {
      open.text += `\n${line}`;
      open.hasCiting ||= hasCiting;
    } else {
      const level = !isRemark && FIELD_START.test(line) ? 'refused' : 'repaired';
      const message = 'the line is part of no record, and was skipped. A record starts with "Citance Number:".';
      if (/[\p{L}\p{N}]/u.test(line))
        notices.push({ level, kind: 'layout', file, place: `line ${index + 1}`, message });
      checkLimit(file, 'records', notices.length);
      continue;
    }
    wrapsAfterTopic = !!start && /^Topic[^|]*\|?\s*$/i.test(line.slice(start[0].length));
    // The annotator comes last, so whatever follows its bar is a remark.
    isClosed = /(?:^|\|)\s*Annotator\s*:[^|]*\|/i.test(line);
  }
  return blocks;
}

function recordOf(file: string, { line, text }: Block, notices: Notice[]): AnnotationRecord | [] {
  const note = (level: Notice['level'], message: string): [] => {
    notices.push({ level, file, place: `line ${line}`, message });
    return [];
  };
  const [unknown = '', ...parts] = squeezed(text).split(FIELD_START);
  const fields = parts.flatMap((name, index) => (index % 2 ? [] : FIELD_BY_NAME.get(lettersAndDigits(name))!));
  if (fields.filter((field) => field === 'Citation Text').length > 1) {
    return note('refused', 'several records run together here, so they were left out. Start each on a new line.');
  }
  if (!fields.includes('Citing Article') || !fields.includes('Citation Text')) {
    return note(
      'refused',
      'the record has no Citing Article or no Citation Text field. Complete it, and import again.',
    );
  }
  if (unknown.trim()) note('repaired', `the record starts with "${unknown.trim().slice(0, 40)}", which is no field.`);
  const cells: Cells = {};
  for (const [index, field] of fields.entries()) {
    const written = parts[2 * index + 1]!;
    const value = withoutFinalBars(field === 'Annotator' ? written.split('|', 1)[0]! : written).trim();
    cells[field] ??= value;
    if (cells[field] !== value) note('repaired', `${field} is given twice. The first was used.`);
  }
  return { line, cells };
}

/** Reads `Name: value | Name: value` records. They may wrap, and blank lines and remarks may stand among them. */
export function readPipeRecords(file: string, text: string): Records {
  const notices: Notice[] = [];
  const blocks = blocksOf(file, text, notices);
  if (blocks.length === 0) {
    throw new Unreadable(file, '', 'it has no record. Each must start with "Citance Number:"; check the file.');
  }
  return { records: blocks.flatMap((block) => recordOf(file, block, notices)), notices };
}

/** Empty fields keep their place. The values must already be free of bars and line ends. */
export function pipeRecord(cells: Cells): string {
  const fields = Object.entries(cells).map(([field, value]) => `${field}: ${value}`.trimEnd());
  return `${fields.join(' | ')} |\n`;
}
