// Where marks go on a page. Lengths are fractions of the page.
import type { Box } from '../../../app/model/box.ts';
import type { Span } from '../../../app/model/paper.ts';

/** The part of a sentence's lines that a fragment covers. It takes letters to be equally wide, so an end may be off by a few. */
export function fragmentBoxes(lines: readonly Box[], sentence: Span, fragment: Span): Box[] {
  const perLetter = lines.reduce((sum, { width }) => sum + width, 0) / (sentence.end - sentence.start);
  let [from, to] = [(fragment.start - sentence.start) * perLetter, (fragment.end - sentence.start) * perLetter];
  return lines.flatMap((line) => {
    const [left, right] = [Math.max(from, 0), Math.min(to, line.width)];
    [from, to] = [from - line.width, to - line.width];
    return left < right ? { ...line, x: line.x + left, width: right - left } : [];
  });
}

/** Where the text of all the pages begins and ends, from left to right. A few lines may stick out. */
export function textEdges(lines: readonly Box[]): { left: number; right: number } {
  const outermost = (edges: number[]): number => edges[Math.floor(edges.length / 200)] ?? 0;
  return {
    left: outermost(lines.map(({ x }) => x).sort((a, b) => a - b)),
    right: outermost(lines.map(({ x, width }) => x + width).sort((a, b) => b - a)),
  };
}
