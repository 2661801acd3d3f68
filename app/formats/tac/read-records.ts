import type { Paper } from '../../model/paper.ts';
import { sidsOf } from '../../model/spans.ts';
import { readCitance, type ListedCitance } from '../scisumm/citance-cells.ts';
import { unescaped } from '../scisumm/escapes.ts';
import { saysNoMatch, type SpanReader } from '../scisumm/read-answer.ts';
import type { Cells } from '../scisumm/records.ts';
import { rangesIn, type Anchoring, type OffsetIndex } from './offsets.ts';

function mismatch(field: string, cell: string, found: Anchoring | null, index: OffsetIndex): string | null {
  const offset = `${field} ${cell.slice(0, 80)}`;
  if (!found) return `neither ${offset} nor its quoted text is in the document.`;
  if (found.by === 'offsets') return null;
  if (found.by === 'offsets alone') return `${offset} does not match its quoted text. The offset was used.`;
  if (found.by !== 'quotation') return `${field} counts ${found.by.counting}, as the quoted text shows.`;
  const ranges = found.spans.map((span) => index.range(span)).join(', ');
  return `${offset} does not match its quoted text. The text was found at ${ranges}, and that was used.`;
}

/** Reads answers that are ranges of characters, and checks each against its quoted text. */
export function rangeReader(index: OffsetIndex): SpanReader {
  return (cells, warn) => {
    const { 'Reference Offset': offset = '', 'Reference Text': quote = '' } = cells;
    const ranges = rangesIn(offset);
    if (ranges.length === 0 && saysNoMatch(cells)) return 'no-match';
    if (ranges.length === 0 && !quote) return null;
    const asWritten = index.anchor(ranges, quote);
    const found =
      asWritten?.by === 'offsets' || !quote.includes('&') ? asWritten : index.anchor(ranges, unescaped(quote));
    const problem = mismatch('Reference Offset', offset, found, index);
    if (problem) warn(found ? problem : `${problem} The citance is left unanswered.`);
    return found && { spans: found.spans, unresolved: [] };
  };
}

/** The citance of a TAC record, with its sentences in the citing paper where that is at hand. */
export function readTacCitance(
  cells: Cells,
  citingPaper: (id: string) => { paper: Paper; index: OffsetIndex } | undefined,
  warn: (message: string) => void,
): ListedCitance {
  const listed = readCitance(cells);
  const names = { 'Topic ID': cells['Topic ID'] ?? '', 'Reference Article': cells['Reference Article'] ?? '' };
  const citance = { ...listed, sids: [], cells: { ...listed.cells, ...names } };
  const citing = citingPaper(listed.citing);
  if (!citing) return citance;
  const offset = cells['Citation Offset'] ?? '';
  const ranges = rangesIn(offset);
  const found = citing.index.anchor(ranges, listed.text);
  const problem = ranges.length > 0 && mismatch('Citation Offset', offset, found, citing.index);
  if (problem) warn(problem);
  return { ...citance, sids: found && found.by !== 'offsets alone' ? sidsOf(citing.paper, found.spans) : [] };
}
