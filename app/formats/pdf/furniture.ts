import type { Line } from './lines.ts';
import type { PdfPage } from './runs.ts';

/** Running heads and feet lie within this share of the page's height from its outermost text. */
const EDGE = 0.03;
const PAGE_NUMBER = /^(?:page )?[-– ]*(?:\d[\d ]{0,6}|[ivx]{1,5})(?:(?:of|\/) ?\d+)?[-– ]*$/i;
/** What publishers print at the foot of a first page. */
const IMPRINT =
  /^(?:in )?proceedings of|©|c ?⃝|^@ ?(?:19|20)\d\d|\bcopyright\b|all rights reserved|creative ?commons|\b(?:pages|pp\.) ?\d+ ?[-–] ?\d+|^doi\b|\bis[bs]n\b/i;

const wording = ({ text }: Line): string => text.toLowerCase().replace(/\P{L}/gu, '');
const placeOf = ({ y, size }: Line): string => `${Math.round(y)} ${Math.round(size)}`;

/** Running heads, page numbers and the publisher's imprint. */
export function furnitureOf(lines: readonly Line[], pages: readonly PdfPage[]): Set<Line> {
  const atEdges = [...Map.groupBy(lines, ({ page }) => page)].flatMap(([page, own]) => {
    const { height } = pages[page]!;
    const heights = own
      .filter(({ text }) => !PAGE_NUMBER.test(text))
      .map(({ y }) => y)
      .sort((a, b) => a - b);
    const top = Math.min((heights[0] ?? height) + EDGE * height, height / 4);
    const bottom = Math.max((heights.at(-1) ?? 0) - EDGE * height, (height * 3) / 4);
    return own.filter(({ y }) => y < top || y > bottom);
  });
  const recurring = [...Map.groupBy(atEdges, wording)].flatMap(([words, alike]) => {
    if (words.length < 4 || /^(?:table|fig)/.test(words)) return [];
    // Text that happens to recur seldom does so at the same height.
    const level = alike.filter((line) =>
      alike.slice(0, 8).some((other) => other.page !== line.page && Math.abs(other.y - line.y) < line.size),
    );
    return level.length >= (pages.length > 6 ? 3 : 2) ? alike : [];
  });
  // In a short paper, the head of the odd pages may occur only once. It stands where the other does.
  const places = [...Map.groupBy(recurring, placeOf)];
  const usual = new Set(
    places.flatMap(([place, own]) => (own.length >= pages.length / 2 - 1 && own.length > 1 ? place : [])),
  );
  const isImprint = ({ page, y, text }: Line): boolean =>
    page === lines[0]!.page && y > pages[page]!.height / 2 && IMPRINT.test(text);
  return new Set([
    ...recurring,
    ...atEdges.filter((line) => PAGE_NUMBER.test(line.text) || isImprint(line) || usual.has(placeOf(line))),
  ]);
}
