import { parse } from 'csv-parse/sync';
import { OFFICIAL_COLUMNS, type AnswerRow } from '../../model/answer-sheet.ts';
import { lettersAndDigits } from '../../model/citance.ts';
import type { FacetScheme } from '../../model/facets.ts';
import { unguarded } from '../csv/formula-guard.ts';
import { numbersIn, readCitance } from './citance-cells.ts';
import { unescaped } from './escapes.ts';
import { readFacets } from './facet-names.ts';
import { sentencesIn } from './markup.ts';
import { saysNoMatch } from './read-answer.ts';
import type { Cells } from './records.ts';

function sidsIn(cells: Cells): number[] {
  if (saysNoMatch(cells)) return [];
  const listed = numbersIn(cells['Reference Offset'] ?? '');
  if (listed.length > 0) return listed;
  return [...new Set(sentencesIn(cells['Reference Text'] ?? '').flatMap(({ sid }) => sid ?? []))];
}

/** A record as it is scored. A facet that the scheme lacks is kept, so that it is right only if gold has it too. */
export function answerRow(topic: string, cells: Cells, scheme: FacetScheme): AnswerRow {
  const { citing, text, number } = readCitance(cells);
  const { facets, unknown } = readFacets(unescaped(cells['Discourse Facet'] ?? ''), scheme);
  const others = unknown.map((word) => lettersAndDigits(word).replace(/(?<=.)citation$/, ''));
  return { topic, citing, text, number, sids: sidsIn(cells), facets: [...new Set([...facets, ...others])] };
}

/** A CSV file's cells without any repair, header first. Undefined if the official scorer would crash on it. */
export function officialTable(text: string): string[][] | undefined {
  const options = {
    record_delimiter: ['\r\n', '\n'],
    relax_quotes: true,
    relax_column_count: true,
    skip_records_with_error: true,
  };
  const [header = []] = parse(text, { ...options, to: 1 });
  if (!OFFICIAL_COLUMNS.every((name) => header.includes(name))) return undefined;
  return parse(text, options).map((row) => row.map(unguarded));
}
