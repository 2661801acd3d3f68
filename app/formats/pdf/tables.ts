import { mendLetters } from '../../text/mend.ts';
import type { TableLine } from '../articles/tables.ts';
import { blocksFrom, extentOf } from './asides.ts';
import type { Block } from './blocks.ts';
import { cellsOf, overlapInWidth, type Line } from './lines.ts';

export interface PdfTable {
  /** Absent where the table goes on from another page, or its caption was not recognised. */
  caption?: Block;
  blocks: Block[];
}

/** In units of the font size: no wider gap lies between the parts of one table. */
const MAX_GAP = 4;
const MAX_HEADER_LINES = 3;

const isOfTable = ({ role, lines }: Block): boolean => role === 'caption' && /^tab/i.test(lines[0]!.text);
const rowsIn = (blocks: readonly Block[]): number =>
  blocks.flatMap(({ lines }) => lines).filter((line) => cellsOf(line).length > 1).length;

/** The floats that follow each other from a caption on, up or down. */
function floatsFrom(caption: Block, side: number, page: readonly Block[]): Block[] {
  const found: Block[] = [];
  let { top, bottom } = extentOf(caption);
  for (const block of blocksFrom(caption, side, page)) {
    const own = extentOf(block);
    const gap = side < 0 ? top - own.bottom : own.top - bottom;
    if (block.role !== 'float' || gap > MAX_GAP * caption.lines[0]!.size) break;
    found.push(block);
    [top, bottom] = [Math.min(top, own.top), Math.max(bottom, own.bottom)];
  }
  return found;
}

/** Gives each table's caption its cells. Where there are some on both sides, the paper's habit decides. */
export function tablesOf(blocks: readonly Block[]): PdfTable[] {
  const pages = Map.groupBy(blocks, ({ lines }) => lines[0]!.page);
  const pageOf = ({ lines }: Block): Block[] => pages.get(lines[0]!.page)!;
  const sides = blocks.filter(isOfTable).map((caption) => ({
    caption,
    above: floatsFrom(caption, -1, pageOf(caption)),
    below: floatsFrom(caption, 1, pageOf(caption)),
  }));
  const habit = sides.reduce((sum, { above, below }) => sum + Math.sign(rowsIn(above)) - Math.sign(rowsIn(below)), 0);
  const taken = new Set<Block>();
  const tables = sides.map(({ caption, above, below }): PdfTable => {
    const choices = (habit > 0 ? [above, below] : [below, above]).map((side) =>
      side.filter((block) => !taken.has(block)),
    );
    const own = choices.find((side) => rowsIn(side) > 0) ?? choices[0]!;
    for (const block of own) taken.add(block);
    return { caption, blocks: own };
  });
  const isByFigure = (block: Block): boolean =>
    pageOf(block).some(
      (other) => other.role === 'caption' && !isOfTable(other) && overlapInWidth(extentOf(other), extentOf(block)),
    );
  const loose = blocks.filter(
    (block) =>
      block.role === 'float' &&
      !taken.has(block) &&
      rowsIn([block]) >= 3 &&
      /\p{L}{3}/u.test(block.lines[1]!.text) &&
      !isByFigure(block),
  );
  return [
    ...tables,
    ...[...Map.groupBy(loose, ({ lines }) => lines[0]!.page).values()].map((own) => ({ blocks: own })),
  ];
}

/** The lines of a table. The line with the most cells shows the columns, so that a missing value leaves a gap. */
export function tableLinesOf({ blocks }: PdfTable): TableLine[] {
  const rows: Line[][] = [];
  for (const cell of blocks.flatMap(({ lines }) => lines.flatMap(cellsOf)).sort((a, b) => a.y - b.y)) {
    const first = rows.at(-1)?.[0];
    if (first && cell.y - first.y < 0.4 * cell.size) rows.at(-1)!.push(cell);
    else rows.push([cell]);
  }
  for (const row of rows) row.sort((a, b) => a.left - b.left);
  const columns = rows.reduce((most, row) => (row.length >= most.length ? row : most), []);
  const texts = rows.map((row) => {
    const cells = columns.map(() => '');
    let column = 0;
    for (const [index, { left, right, text }] of row.entries()) {
      const distances = columns.map((other) => Math.abs(other.left + other.right - left - right));
      const nearest = left < columns[0]!.right ? 0 : distances.indexOf(Math.min(...distances));
      column = Math.min(Math.max(nearest, column), columns.length - row.length + index);
      cells[column++] = mendLetters(text);
    }
    return cells.slice(0, column);
  });
  const firstValues = texts.findIndex((cells) =>
    cells.slice(1).some((text) => /^[^\p{L}]*\d[^\p{L}]*[KMBk]?$/u.test(text)),
  );
  const headers = firstValues > 0 && firstValues <= MAX_HEADER_LINES ? firstValues : 1;
  return texts.map((cells, index) => ({
    cells: cells.map((text) => ({ text })),
    isHeader: index < headers && texts.length > 1,
  }));
}
