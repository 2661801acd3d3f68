import { commonest } from '../../text/commonest.ts';
import { isInked, type PdfPage, type Run } from './runs.ts';

/** In points. Numbers in one column share their left or their right edge. */
const ALIGNED = 4;
/** Line numbers run down this share of the text at least, on this share of the pages. A list's or a table's do not. */
const MIN_SHARE = 0.5;

const spanOf = (runs: readonly Run[]): number =>
  runs.reduce((most, { y }) => Math.max(most, y), 0) - runs.reduce((least, { y }) => Math.min(least, y), Infinity);

function isRuler(column: readonly Run[], text: readonly Run[]): boolean {
  const numbers = column.toSorted((a, b) => a.y - b.y).map((run) => Number(run.text));
  const steps = numbers.slice(1).map((number, index) => number - numbers[index]!);
  const step = commonest(steps, (one) => one) ?? 0;
  if (![1, 2, 5, 10].includes(step) || steps.filter((one) => one === step).length < 0.8 * steps.length) return false;
  if (step < 5 && numbers.length < 3) return false;
  // Where only every fifth line has a number, the text runs on beyond the first and the last.
  const reach = spanOf(column) * (step === 1 ? 1 : (numbers.length + 1) / (numbers.length - 1));
  const { x, width } = column.at(-1)!;
  const crossing = text.filter((run) => run.x < x + width && x < run.x + run.width);
  const lines = new Set(text.map(({ y }) => Math.round(y / 6))).size;
  return (
    crossing.length <= 0.08 * lines + 1 && step * numbers.length >= 0.3 * lines && reach >= MIN_SHARE * spanOf(text)
  );
}

function rulersOf({ runs }: PdfPage): Run[] {
  const isNumber = (run: Run): boolean => /^\s*\d{1,5}\s*$/.test(run.text);
  const columns: Run[][] = [];
  for (const run of runs.filter(isNumber).sort((a, b) => a.x - b.x)) {
    const last = columns.at(-1)?.at(-1);
    const isAligned = last && (run.x - last.x < ALIGNED || Math.abs(run.x + run.width - last.x - last.width) < ALIGNED);
    if (isAligned) columns.at(-1)!.push(run);
    else columns.push([run]);
  }
  const text = runs.filter((run) => isInked(run) && !isNumber(run));
  return columns.filter((column) => isRuler(column, text)).flat();
}

/** Takes away the numbers that a manuscript has in its margins. */
export function withoutLineNumbers(pages: readonly PdfPage[]): readonly PdfPage[] {
  const rulers = pages.map((page) => new Set(rulersOf(page)));
  const numbered = rulers.filter(({ size }) => size > 0).length;
  // Figures and references at the end of a manuscript often have none.
  const opening = rulers.slice(0, 6).filter(({ size }) => size > 0).length;
  if (numbered <= MIN_SHARE * pages.length && opening < 4) return pages;
  return pages.map((page, index) => ({ ...page, runs: page.runs.filter((run) => !rulers[index]!.has(run)) }));
}
