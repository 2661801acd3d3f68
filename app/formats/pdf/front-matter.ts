import { commonest } from '../../text/commonest.ts';
import { joinLines, type Vocabulary } from '../../text/mend.ts';
import { doiIn, YEAR, type Details } from '../articles/article.ts';
import { namesIn } from '../articles/authors.ts';
import { ABSTRACT_LABEL, isUsualHeading } from '../articles/headings.ts';
import { dropFrom, isProse, type Line } from './lines.ts';

const BANNER = /\b(?:journal of|proceedings|transactions on|vol(?:ume|\.) ?\d|open access|www\.|https?:)|^arxiv/i;
const IMPRINT =
  /©|c ?⃝|^@|copyright|proceedings|published|\bvol(?:ume|\.)|\bpp\.|\bpages\b|journal|cite this|\(\d{4}\) ?\d/i;
/** Names are not set larger than this, in points, so two such lines belong together even if they are far apart. */
const DISPLAY_SIZE = 14;

/** The title is the largest text near the top of the page, unless that is a journal's name. */
function titleLines(page: readonly Line[], height: number): Line[] {
  const groups: Line[][] = [];
  for (const [index, line] of page.entries()) {
    const before = page[index - 1];
    const continues =
      before &&
      (dropFrom(before, line) ?? Infinity) < (line.size > DISPLAY_SIZE ? 2.3 : 1.75) * line.size &&
      Math.abs(line.size - before.size) < 0.07 * line.size &&
      (line.font === before.font || /^\p{Ll}/u.test(line.text) || / (?:of|for|and|in|the|with)$/i.test(before.text));
    if (continues) groups.at(-1)!.push(line);
    else groups.push([line]);
  }
  const merit = (lines: Line[]): number => {
    const text = lines.map((line) => line.text).join(' ');
    const words = text.match(/\p{L}{2,}/gu)?.length ?? 0;
    if (words === 0 || lines.length > 6 || lines[0]!.y > 0.6 * height || isUsualHeading(text)) return 0;
    // Of lines that are about as large, as in a typescript, the higher one wins.
    return lines[0]!.size * (BANNER.test(text) ? 0.5 : words < 3 ? 0.75 : 1) * (1 - lines[0]!.y / height / 2);
  };
  return groups.filter(merit).sort((a, b) => merit(b) - merit(a))[0] ?? [];
}

/** The first line of names under the title, and the lines that are set like it. */
function bylines(page: readonly Line[], title: Line): Line[] {
  const below = page.filter(({ y }) => y > title.y);
  const end = below
    .filter(
      (line, index) =>
        ABSTRACT_LABEL.test(line.text) ||
        isUsualHeading(line.text) ||
        (isProse(line) && isProse(below[index + 1] ?? line) && line.text.length > 45),
    )
    .reduce((top, { y }) => Math.min(top, y), Infinity);
  const above = below.filter(({ y }) => y < end);
  const first = above
    .filter(({ text }) => namesIn(text).length > 0)
    .sort((a, b) => Math.round((a.y - b.y) / a.size))[0];
  const isAlike = (line: Line): boolean => Math.abs(line.size - first!.size) < 0.1 * line.size;
  if (!first) return [];
  // Where addresses are set like names, a name is what stands first in a block.
  return above.filter((line, index) => {
    const before = above[index - 1];
    const opensBlock =
      (dropFrom(before, line) ?? Infinity) > 1.7 * line.size || !isAlike(before!) || before!.font !== line.font;
    const runsOn =
      before &&
      (/(?:,|and|&)$|[,\t].*[,\t]/.test(before.text) || /^and /.test(line.text)) &&
      namesIn(before.text).length > 0;
    return (
      line === first ||
      (isAlike(line) && (line.font === first.font || line.size > first.size) && (opensBlock || runsOn))
    );
  });
}

/** What the first page says of the paper, and the lines that say it. `furniture` is the running heads and imprint. */
export function frontMatterOf(
  page: readonly Line[],
  furniture: readonly Line[],
  height: number,
  vocabulary: Vocabulary,
): { details: Details; lines: Line[] } {
  const title = titleLines(page, height);
  const names = title.length > 0 ? bylines(page, title.at(-1)!) : [];
  const byline = names
    .map(({ text }, index) =>
      /,/.test(text) && /, \p{L}+$/u.test(text) && names[index + 1] ? `${text} ` : `${text}\t`,
    )
    .join('');
  const imprint = [
    ...furniture,
    ...page.filter((line) => IMPRINT.test(line.text) && !isProse(line)),
    ...page.filter(({ text }) => /©|\bThe Authors\b/.test(text)),
  ];
  const years = imprint.flatMap(({ text }) => YEAR.exec(text)?.[0] ?? []);
  const details = {
    title: joinLines(
      title.map(({ text }) => text),
      vocabulary,
    ).replace(/[\s*∗†‡¹²³]+$/, ''),
    authors: [...new Set(byline.split('\t').flatMap(namesIn))],
    year: commonest(years, (year) => year) ?? '',
    ids: doiIn([...furniture, ...page].map(({ text }) => text).join(' ')),
  };
  return { details, lines: [...title, ...names] };
}
