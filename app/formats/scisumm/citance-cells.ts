import type { Citance } from '../../model/citance.ts';
import { escapedPlain, onOneLine, unescaped, withoutControls } from './escapes.ts';
import { hasSentences, sentenceElement, sentencesIn } from './markup.ts';
import type { Cells, Field } from './records.ts';

/** What an export gives back as it was written. Nothing of the answer is among them: blind batches carry these. */
const KEPT: Field[] = ['Citation Marker Offset', 'Citation Offset', 'Citation Text', 'Citation Text Clean'];

/** A citance as a record gives it, before it has an id and a place. */
export interface ListedCitance extends Pick<Citance, 'citing' | 'text' | 'marker' | 'sids'> {
  number: string;
  cells: Record<string, string>;
}

export function articleId(cell = ''): string {
  let id = unescaped(cell).trim();
  while (/.\.(?:xml|txt)$/i.test(id.slice(-5))) id = id.slice(0, -4).trimEnd();
  return id;
}

/** Spreadsheets turn 30 into 30.0 or 3E+01, and some keyboards type it in full-width digits. */
function withPlainNumbers(cell: string): string {
  const typed = cell.normalize('NFKC');
  const number = /^\d+(?:\.\d+)?E\+\d+$/i.test(typed) ? Number(typed) : NaN;
  return Number.isSafeInteger(number) ? String(number) : typed.replace(/(?<=\d)\.0+\b/g, '');
}

export function numbersIn(cell: string): number[] {
  return [...new Set(withPlainNumbers(cell).match(/\d+/g)?.map(Number))].filter(Number.isSafeInteger);
}

function citanceNumber(cell = ''): string {
  const plain = withPlainNumbers(cell);
  return /^\d+$/.test(plain) ? plain : unescaped(cell);
}

export const hasRanges = (cell: string): boolean => /\d ?[-–] ?\d/.test(cell);

/** Whether a list of numbers has lost a comma or one of a pair of quotes. A spreadsheet may have eaten the first. */
export function isBrokenList(cell: string): boolean {
  const bare = withPlainNumbers(cell)
    .replace(/\s+/g, ' ')
    .replace(/^\[|\]$/g, '');
  const items = bare.split(',').map((item) => item.trim().replace(/["‘’“”]/g, "'"));
  if (!cell.startsWith('[') && /^\d+'$/.test(items[0]!)) items.shift();
  return items.some((item) => !/^(?:('?)\d+\1)?$/.test(item));
}

function textIn(cells: Cells): string {
  const cell = cells['Citation Text Clean'] || (cells['Citation Text'] ?? '');
  if (!hasSentences(cell)) return unescaped(cell).trim();
  const sentences = sentencesIn(cell).map(({ text }) => text.trim());
  return sentences.filter(Boolean).join(' ');
}

export function readCitance(cells: Cells): ListedCitance {
  const offset = cells['Citation Offset'] ?? '';
  const quoted = sentencesIn(cells['Citation Text'] ?? '').flatMap(({ sid }) => sid ?? []);
  // The CSV files put a 0 where they have no offset.
  const listed = offset === '0' || hasRanges(offset) ? [] : numbersIn(offset);
  const marker = unescaped(cells['Citation Marker'] ?? '').trim();
  return {
    citing: articleId(cells['Citing Article']),
    text: textIn(cells),
    marker: marker === 'NA' ? '' : marker,
    sids: [...new Set([...quoted, ...(isBrokenList(offset) && quoted.length > 0 ? [] : listed)])].sort((a, b) => a - b),
    number: citanceNumber(cells['Citance Number']),
    cells: Object.fromEntries(KEPT.flatMap((field) => (cells[field] ? [[field, cells[field]]] : []))),
  };
}

/** The cells as they were read, unless they count characters (TAC) or the citance has been repaired since. */
function keptCells({ listing: { cells }, text }: Citance): Cells {
  if ('Topic ID' in cells) return {};
  return textIn(cells) === text ? cells : { 'Citation Marker Offset': cells['Citation Marker Offset'] };
}

export const quotedList = (items: readonly (string | number)[]): string => items.map((item) => `'${item}'`).join(',');

/** The citance's columns in a CSV file, in order. */
export function csvCitanceCells(citance: Citance): Cells {
  const kept = keptCells(citance);
  const clean = escapedPlain(citance.text.trim().replace(/\r\n?/g, '\n'));
  const unclean = kept['Citation Text Clean'] && !hasSentences(kept['Citation Text'] ?? '') && kept['Citation Text'];
  return {
    'Citance Number': escapedPlain(citance.listing.number),
    'Reference Article': escapedPlain(citance.cited),
    'Citing Article': escapedPlain(citance.citing),
    'Citation Marker Offset': kept['Citation Marker Offset'] ?? '0',
    'Citation Marker': escapedPlain(citance.marker.trim()),
    'Citation Offset': kept['Citation Offset'] ?? (quotedList(citance.sids) || '0'),
    'Citation Text': unclean || clean,
    'Citation Text Clean': clean,
  };
}

export const pipeValue = (text: string): string => onOneLine(escapedPlain(withoutControls(text).trim()));

/** The citance's fields in a pipe record, in order. */
export function pipeCitanceCells(citance: Citance): Cells {
  const kept = keptCells(citance);
  const written = (cell = ''): string => pipeValue(unescaped(cell));
  const marked = !kept['Citation Text Clean'] && hasSentences(kept['Citation Text'] ?? '');
  const sentences = marked
    ? sentencesIn(kept['Citation Text']!)
    : [{ sid: citance.sids[0] ?? null, ssid: '', text: citance.text }];
  const sids = citance.sids.length > 0 ? `[${quotedList(citance.sids)}]` : 'NA';
  return {
    'Citance Number': pipeValue(citance.listing.number),
    'Reference Article': `${pipeValue(citance.cited)}.xml`,
    'Citing Article': citance.citing && `${pipeValue(citance.citing)}.xml`,
    'Citation Marker Offset': written(kept['Citation Marker Offset']) || sids,
    'Citation Marker': pipeValue(citance.marker) || 'NA',
    'Citation Offset': written(kept['Citation Offset']) || sids,
    'Citation Text': onOneLine(sentences.map(sentenceElement).join('')),
  };
}
