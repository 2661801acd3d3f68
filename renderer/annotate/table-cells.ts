import { textOf, type Paper, type Span } from '../../app/model/paper.ts';

/** More columns do not fit the pane, so such a table's cells run on in a line. */
const MAX_COLUMNS = 14;
/** In characters: a column is as wide as its longest cell, within these bounds. */
const WIDTH = { least: 3, most: 26 };

/** The cells of a table's line, each with the break that follows it, so that together they cover the line. */
export function cellsOf(paper: Paper, line: Span): { cell: Span; gap: Span }[] {
  const breaks = [...textOf(paper, line).matchAll(/ ?\| ?/g)].map(({ 0: written, index }) => ({
    start: line.start + index,
    end: line.start + index + written.length,
  }));
  return [...breaks, { start: line.end, end: line.end }].map((gap, index) => ({
    cell: { start: breaks[index - 1]?.end ?? line.start, end: gap.start },
    gap,
  }));
}

/** The grid that the lines of a table share, or undefined where it has none. */
export function columnsOf(paper: Paper, indexes: readonly number[]): string | undefined {
  const widths: number[] = [];
  for (const line of indexes.map((index) => paper.sentences[index]!).filter(({ table }) => table)) {
    for (const [column, { cell }] of cellsOf(paper, line).entries()) {
      const words = textOf(paper, cell).split(line.table === 'header' ? ' ' : '\n');
      widths[column] = Math.max(
        widths[column] ?? WIDTH.least,
        ...words.map(({ length }) => Math.min(length, WIDTH.most)),
      );
    }
  }
  const fits = widths.length > 1 && widths.length <= MAX_COLUMNS;
  return fits ? widths.map((width) => `minmax(0, ${width + 0.5}fr)`).join(' ') : undefined;
}
