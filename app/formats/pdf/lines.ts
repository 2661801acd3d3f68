import { commonest } from '../../text/commonest.ts';
import { mendLetters } from '../../text/mend.ts';
import { raised } from '../../text/superscripts.ts';
import { runsByLine, SCRIPT_SIZE } from './reading-order.ts';
import { isInked, type PdfPage, type Run } from './runs.ts';

export interface Line {
  /** A tab stands for a gap too wide to be a space, as between the cells of a table. */
  text: string;
  page: number;
  left: number;
  right: number;
  /** The baseline, in points from the top. */
  y: number;
  /** Of most of its letters. */
  size: number;
  font: string;
  runs: readonly Run[];
}

// These are in units of the font size.
const KERN = 0.1;
const SPACE = 0.18;
const WIDE_GAP = 1.5;
const CELL_GAP = 0.55;
const RAISED = 0.2;

export const byLength = ({ text }: { text: string }): number => text.length;

/** pdf.js misjudges the size of some bitmap fonts, and then reports their kerning as spaces: "b een", "mo del". */
function separator(before: Run, after: Run, spaced: boolean, size: number): string {
  const gap = (after.x - before.x - before.width) / size;
  if (gap > WIDE_GAP) return '\t';
  const isKerning = gap < KERN && !before.text.includes(' ') && !after.text.includes(' ');
  // TeX leaves room for the slant of a variable, which is no space: "Pr(f)", not "P r(f )".
  const isSlant =
    /^[B-HJ-Zb-z]$/.test(before.text) &&
    (/^[,.;:)\]|]/.test(after.text) || (after.font === before.font && /^[a-z]$/.test(after.text)));
  return gap > SPACE || (spaced && !isKerning && !isSlant) ? ' ' : '';
}

const isRaised = (run: Run, { y, size }: Pick<Line, 'y' | 'size'>): boolean =>
  run.size < SCRIPT_SIZE * size && y - run.y > RAISED * size;

function lineOf(runs: readonly Run[], page: number): Line {
  if (runs.length === 1) {
    const { text, x, y, width, size, font } = runs[0]!;
    return { text: text.trim(), page, left: x, right: x + width, y, size, font, runs };
  }
  const inked = runs.filter(isInked);
  const largest = inked.reduce((most, run) => (/\p{L}{3}/u.test(run.text) ? Math.max(most, run.size) : most), 0);
  const fullSize = inked.filter((run) => run.size >= SCRIPT_SIZE * largest);
  const size = commonest(fullSize, (run) => run.size, byLength)!;
  const ofSize = inked.filter((run) => run.size === size);
  const { y } = ofSize.find((run) => /[\p{L}\d]/u.test(run.text)) ?? ofSize[0]!;
  let text = '';
  let before: Run | undefined;
  for (const [index, run] of runs.entries()) {
    if (!isInked(run)) continue;
    if (before) text += separator(before, run, runs[index - 1] !== before, size);
    text += isRaised(run, { y, size }) ? raised(run.text) : run.text;
    before = run;
  }
  const font = commonest(inked, (run) => run.font, byLength)!;
  return { text: text.trim(), page, left: inked[0]!.x, right: before!.x + before!.width, y, size, font, runs };
}

export function linesOf(pages: readonly PdfPage[]): Line[] {
  return pages.flatMap((page, index) => runsByLine(page).map((runs) => lineOf(runs, index)));
}

/** A byline's text, with a star for the raised letters that point to addresses. They would lengthen the names. */
export function withLettersStarred(line: Line): string {
  const isMark = (run: Run): boolean => isRaised(run, line) && /^[a-z](?:[ ,]|$)/.test(run.text.trim());
  if (!line.runs.some(isMark)) return line.text;
  const runs = line.runs.map((run) => (isMark(run) ? { ...run, text: '*' } : run));
  return mendLetters(lineOf(runs, line.page).text);
}

/** A line of a table, cut at each gap that is wider than a space. */
export function cellsOf({ runs, size, page }: Line): Line[] {
  const cells: Run[][] = [];
  let right = -Infinity;
  for (const run of runs) {
    if (isInked(run) && run.x - right > CELL_GAP * size) cells.push([]);
    cells.at(-1)?.push(run);
    if (isInked(run)) right = run.x + run.width;
  }
  return cells.map((own) => lineOf(own, page));
}

export function overlapInWidth(a: Pick<Line, 'left' | 'right'>, b: Pick<Line, 'left' | 'right'>): boolean {
  return a.left < b.right && b.left < a.right;
}

/** How far a line is below the one before it, or null where it begins another column or page. */
export function dropFrom(before: Line | undefined, line: Line): number | null {
  if (before?.page !== line.page || line.y < before.y - line.size) return null;
  return line.y - before.y;
}

/** Every step of the layout asks this of every line. */
const prose = new WeakMap<Line, boolean>();

/** Running text, as opposed to a formula, a label or a row of a table. */
export function isProse(line: Line): boolean {
  let known = prose.get(line);
  if (known === undefined) {
    const words = line.text.match(/(?<!\S)\p{Ll}{2,}/gu) ?? [];
    const letters = words.reduce((sum, word) => sum + word.length, 0);
    prose.set(line, (known = words.length >= 3 && letters > 0.35 * line.text.length && !/\t.*\t/.test(line.text)));
  }
  return known;
}
