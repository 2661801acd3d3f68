import { raised } from '../../text/superscripts.ts';
import type { PdfPage, Run } from './runs.ts';

export interface Line {
  text: string;
  page: number;
  left: number;
  right: number;
  /** The baseline, in points from the top. */
  y: number;
  /** Of most of its letters. */
  size: number;
  font: string;
  /** How many gaps are too wide to be spaces, as between the cells of a table. */
  gaps: number;
}

// These are in units of the font size.
const SAME_LINE = 0.6;
const BACKSPACE = 1.5;
const SPACE = 0.18;
const WIDE_GAP = 1.8;
const RAISED = 0.2;
const SMALLER = 0.9;

/** The value that has the greatest total weight. */
export function commonest<Item, Value>(
  items: readonly Item[],
  valueOf: (item: Item) => Value,
  weightOf: (item: Item) => number = () => 1,
): Value | undefined {
  const totals = new Map<Value, number>();
  let best: Value | undefined;
  let most = 0;
  for (const item of items) {
    const value = valueOf(item);
    const total = (totals.get(value) ?? 0) + weightOf(item);
    totals.set(value, total);
    if (total > most) [best, most] = [value, total];
  }
  return best;
}

export const byLength = ({ text }: { text: string }): number => text.length;
const inked = (run: Run): boolean => run.text.trim() !== '';

/** Groups a page's runs into lines. Files draw their text in reading order, so that order is kept. */
export function runsByLine({ runs }: PdfPage): Run[][] {
  const lines: Run[][] = [];
  let last: Run | undefined;
  // The latest run of full size: a superscript may be followed by a subscript.
  let base: Run | undefined;
  for (const run of runs) {
    if (!inked(run)) {
      lines.at(-1)?.push(run);
      continue;
    }
    const size = Math.max(run.size, base?.size ?? 0);
    const continues = last && base && Math.abs(run.y - base.y) < SAME_LINE * size && run.x > last.x - BACKSPACE * size;
    if (continues) lines.at(-1)!.push(run);
    else lines.push([run]);
    if (!continues || run.size >= SMALLER * size) base = run;
    last = run;
  }
  return lines;
}

function lineOf(runs: readonly Run[], page: number): Line {
  const printed = runs.filter(inked);
  const size = commonest(printed, (run) => run.size, byLength)!;
  const { y } = printed.find((run) => run.size === size)!;
  const left = printed[0]!.x;
  let [text, right, gaps] = ['', left, 0];
  for (const run of runs) {
    if (!inked(run)) {
      text += ' ';
      continue;
    }
    const gap = (run.x - right) / size;
    const isRaised = run.size < SMALLER * size && y - run.y > RAISED * size;
    if (gap > WIDE_GAP) gaps++;
    text += (gap > SPACE ? ' ' : '') + (isRaised ? raised(run.text) : run.text);
    right = Math.max(right, run.x + run.width);
  }
  const font = commonest(printed, (run) => run.font, byLength)!;
  return { text: text.replace(/\s+/g, ' ').trim(), page, left, right, y, size, font, gaps };
}

export function linesOf(pages: readonly PdfPage[]): Line[] {
  return pages.flatMap((page, index) => runsByLine(page).map((runs) => lineOf(runs, index)));
}
