import type { Progress } from '../../app/model/progress.ts';

const BAR_WIDTH = 24;
const CLEAR_LINE = '\r\x1b[K';

/** Text from users' files must not be able to steer the terminal. */
const printable = (text: string): string => text.replace(/[^\P{Cc}\n\t]/gu, '\uFFFD');

export function clearProgress(): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
}

export function showProgress({ step, done, total }: Progress): void {
  if (!process.stderr.isTTY) return;
  const filled = Math.round(BAR_WIDTH * Math.min(1, done / Math.max(total, 1)));
  const line = `[${'#'.repeat(filled).padEnd(BAR_WIDTH)}] ${done}/${total} ${printable(step)}`;
  process.stderr.write(CLEAR_LINE + line.slice(0, process.stderr.columns - 1));
}

export function warn(message: string, label: string): void {
  clearProgress();
  console.error(`${label}: ${printable(message)}`);
}

export function print(text: string): void {
  console.log(printable(text));
}
