import type { ExperimentResult, ResultRow } from '../../app/model/experiment.ts';
import type { Estimate } from '../../app/model/scores.ts';

const NONE = '–';

/** A missing cell shows as a dash. Numbers are the papers' percentages, and get one decimal. */
export type Cell = string | number | undefined;

/** The first `labels` columns are text; the others are figures, set to the right. */
export function table(header: readonly string[], rows: readonly (readonly Cell[])[], labels = 1): string {
  const text = (cell: Cell): string => (typeof cell === 'number' ? cell.toFixed(1) : (cell ?? NONE));
  const rule = header.map((_, column) => (column < labels ? '---' : '---:'));
  return [header, rule, ...rows].map((row) => `| ${header.map((_, at) => text(row[at])).join(' | ')} |`).join('\n');
}

export function percent(figure: Estimate | number | null | undefined, signed = false): string {
  const value = typeof figure === 'number' ? figure : (figure?.value ?? null);
  if (value === null) return NONE;
  const size = Math.abs(100 * value).toFixed(1);
  return `${Number(size) === 0 ? '' : value < 0 ? '−' : signed ? '+' : ''}${size}`;
}

export function withInterval(figure: Estimate | undefined, signed = false): string {
  if (!figure || figure.low === null) return percent(figure, signed);
  return `${percent(figure, signed)} [${percent(figure.low, signed)}, ${percent(figure.high, signed)}]`;
}

export function rowNamed(rows: readonly ResultRow[], name: string, on?: string): ResultRow {
  const found = rows.find((row) => row.name === name && row.on === (on ?? row.on));
  if (found) return found;
  throw new Error(`No row is named "${name}" among ${rows.map((row) => row.name).join(', ')}.`);
}

export function commandOf(...results: ExperimentResult[]): string {
  return ['```sh', ...results.map(({ command }) => command), '```'].join('\n');
}

/** Our figure, with the paper's after it if it has one. */
export function beside(ours: string, theirs: number | undefined): string {
  return theirs === undefined ? ours : `${ours} (${theirs.toFixed(1)})`;
}
