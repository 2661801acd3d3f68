import type { Line } from './lines.ts';

/** How far a typewriter's letters may differ in width, and how many words must show it. */
const TOLERANCE = 0.01;
const MIN_RUNS = 4;

/** The fonts whose letters are all equally wide. Digits are so in most fonts, and prove nothing. */
export function typewriterFonts(lines: readonly Line[]): Set<string> {
  const worded = lines.flatMap(({ runs }) => runs.filter(({ text }) => /^\S*[a-z]{3}/.test(text)));
  const fonts = [...Map.groupBy(worded, ({ font }) => font)].filter(([, runs]) => {
    const distinct = [...new Map(runs.map((run) => [run.text, run])).values()];
    const widths = distinct.map(({ width, text, size }) => width / text.length / size).sort((a, b) => a - b);
    const usual = widths[Math.floor(widths.length / 2)]!;
    const alike = widths.filter((width) => Math.abs(width - usual) < TOLERANCE * usual);
    return alike.length >= Math.max(MIN_RUNS, 0.7 * widths.length);
  });
  return new Set(fonts.map(([font]) => font));
}

/** Lines of a program, or of what it printed. Its quotation marks may come from another font. */
export function isListing(lines: readonly Line[], typewriter: ReadonlySet<string>): boolean {
  return (
    lines.some(({ font }) => typewriter.has(font)) &&
    lines.every(({ runs }) => runs.every((run) => typewriter.has(run.font) || /^\s*\W?$/.test(run.text)))
  );
}
