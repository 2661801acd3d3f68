import { isInked, type PdfPage, type Run } from './runs.ts';

// These are in units of the font size.
const SAME_LINE = 0.6;
const BACKSPACE = 1.5;
const GUTTER = 0.8;
/** Superscripts and subscripts are smaller than this share of the text around them. */
export const SCRIPT_SIZE = 0.9;

/** A page with fewer lines that leap the gutter has a table or a row of authors, not two columns. */
const MIN_LEAPS = 10;
/** Characters in a line across two columns of prose, at least. */
const MIN_DOUBLE_LINE = 50;

/** TeX hangs these from their top, so their baseline is not that of their line. */
const HANGING = /^[√∑∏∫⋃⋂()[\]{}|‖⌊⌋⌈⌉]{1,3}$/;

function linesInOrder(runs: readonly Run[]): Run[][] {
  const lines: Run[][] = [];
  let last: Run | undefined;
  // The latest run of full size: a superscript may be followed by a subscript.
  let base: Run | undefined;
  for (const run of runs) {
    if (!isInked(run)) {
      lines.at(-1)?.push(run);
      continue;
    }
    const size = Math.max(run.size, base?.size ?? 0);
    const gap = last ? run.x - last.x - last.width : Infinity;
    const hangs = [run, base].some((one) => HANGING.test(one?.text.trim() ?? '')) && gap > -size && gap < size;
    const rise = base ? Math.abs(run.y - base.y) : Infinity;
    const continues = last && rise < (hangs ? 1.1 : SAME_LINE) * size && run.x > last.x - BACKSPACE * size;
    if (continues) lines.at(-1)!.push(run);
    else lines.push([run]);
    if (!continues || (run.size >= SCRIPT_SIZE * size && !HANGING.test(run.text.trim()))) base = run;
    last = run;
  }
  return lines;
}

function leapsGutter(line: readonly Run[], middle: number): boolean {
  const inked = line.filter(isInked);
  const across = inked.findIndex((run) => run.x > middle);
  const [before, after] = [inked[across - 1], inked[across]];
  if (!before || !after || before.x + before.width > Math.min(middle, after.x - GUTTER * after.size)) return false;
  return inked.reduce((length, run) => length + run.text.length, 0) >= MIN_DOUBLE_LINE;
}

/**
 * A page's runs, a list for each line, in reading order. That is nearly always the order in which the file draws them.
 * The exception is a page that draws its two columns line by line across the gutter: its right column is put last.
 */
export function runsByLine({ runs, width }: PdfPage): Run[][] {
  const lines = linesInOrder(runs);
  const leaps = lines.filter((line) => leapsGutter(line, width / 2));
  if (leaps.length < Math.max(MIN_LEAPS, lines.length / 2)) return lines;
  const top = leaps[0]![0]!;
  const inRightColumn = (run: Run): boolean => run.x > width / 2 && run.y > top.y - top.size;
  return linesInOrder([...runs.filter((run) => !inRightColumn(run)), ...runs.filter(inRightColumn)]);
}
