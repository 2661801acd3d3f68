import { isInked, type PdfPage, type Run } from './runs.ts';

/** Mathematical Pi, which many journals used, keeps its signs at these codes and does not say so: "n = 30" reads "n530". */
const SIGNS: Record<string, string> = {
  1: '+',
  2: '−',
  3: '×',
  5: '=',
  6: '±',
  9: '′',
  ',': '<',
  '.': '>',
  '#': '≤',
  $: '≥',
};
const MIN_USES = 4;

/** Such a font shows by holding nothing else, and by standing just before the digits of another. */
export function withSigns(pages: readonly PdfPage[]): readonly PdfPage[] {
  const runs = pages.flatMap((page) => page.runs.filter(isInked));
  const isBeforeDigit = (index: number): boolean => {
    const [run, next] = [runs[index]!, runs[index + 1]];
    return (
      !!next &&
      /^\d/.test(next.text) &&
      next.font !== run.font &&
      Math.abs(next.y - run.y) < 1 &&
      next.x - run.x < 2 * run.size
    );
  };
  const uses = Map.groupBy(runs.keys(), (index) => runs[index]!.font);
  const fonts = new Set(
    [...uses].flatMap(([font, own]) => {
      const isOfSigns = own.length >= MIN_USES && own.every((index) => Object.hasOwn(SIGNS, runs[index]!.text));
      return isOfSigns && own.filter(isBeforeDigit).length >= 0.7 * own.length ? font : [];
    }),
  );
  const signed = (run: Run): Run => (fonts.has(run.font) ? { ...run, text: SIGNS[run.text] ?? run.text } : run);
  return fonts.size === 0 ? pages : pages.map((page) => ({ ...page, runs: page.runs.map(signed) }));
}
