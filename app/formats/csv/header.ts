import { lettersAndDigits } from '../../model/citance.ts';
import { cellsOfLine } from './rows.ts';

export interface TableShape<Column extends string> {
  /** Each column with its other names. Case, blanks and punctuation never matter. */
  columns: Record<Column, readonly string[]>;
  required: readonly NoInfer<Column>[];
}

export interface Header<Column> {
  /** From 1. */
  line: number;
  /** Empty in a workbook. */
  delimiter: string;
  cells: string[];
  /** The index of each column that it names. */
  places: Map<Column, number>;
}

type Candidate = Omit<Header<never>, 'places'>;

const DELIMITERS = [',', ';', '\t', '|'];

/** How many lines of titles and remarks may stand above the header. */
export const HEADER_SEARCH_LINES = 50;

/** The row with the most known headings, and of equals the first. A column's own name beats its other names. */
function bestOf<Column extends string>(rows: Iterable<Candidate>, { columns }: TableShape<Column>): Header<Column> {
  const names = Object.entries<readonly string[]>(columns).map(
    ([column, others]) => [column as Column, [column, ...others].map(lettersAndDigits)] as const,
  );
  let best: Header<Column> = { line: 1, delimiter: ',', cells: [], places: new Map() };
  for (const row of rows) {
    if (row.line > best.line && best.places.size > names.length / 2) break;
    const keys = row.cells.map(lettersAndDigits);
    const places = new Map<Column, number>();
    for (const [column, spellings] of names) {
      const index = spellings.map((spelling) => keys.indexOf(spelling)).find((found) => found >= 0);
      if (index !== undefined) places.set(column, index);
    }
    // A lone heading matches under any delimiter, but only the right one divides its row.
    const dividesMore = row.line === best.line && places.size === best.places.size && keys.length > best.cells.length;
    if (places.size > best.places.size || dividesMore) best = { ...row, places };
  }
  return best;
}

function* readings(lines: readonly string[]): Generator<Candidate> {
  for (const [index, text] of lines.entries()) {
    for (const delimiter of DELIMITERS) yield { line: index + 1, delimiter, cells: cellsOfLine(text, delimiter) };
  }
}

export function headerOfLines<Column extends string>(lines: string[], shape: TableShape<Column>): Header<Column> {
  return bestOf(readings(lines), shape);
}

export function headerOfSheet<Column extends string>(rows: string[][], shape: TableShape<Column>): Header<Column> {
  const top = rows.slice(0, HEADER_SEARCH_LINES).map((cells, index) => ({ line: index + 1, delimiter: '', cells }));
  return bestOf(top, shape);
}

export function missingFrom<Column extends string>({ places }: Header<Column>, shape: TableShape<Column>): Column[] {
  return shape.required.filter((column) => !places.has(column));
}
