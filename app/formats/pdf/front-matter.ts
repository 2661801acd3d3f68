import { identifiersOf } from '../../model/paper.ts';
import { commonest } from '../../text/commonest.ts';
import type { Vocabulary } from '../../text/mend.ts';
import { YEAR, type Details } from '../articles/article.ts';
import { namesIn } from '../articles/authors.ts';
import { ABSTRACT_LABEL, isUsualHeading } from '../articles/headings.ts';
import { arxivYear, identifiersIn, licenseIn } from '../articles/identifiers.ts';
import { dropFrom, isProse, withLettersStarred, type Line } from './lines.ts';
import type { PdfPage } from './runs.ts';
import { titleLines, titleText } from './title.ts';

const IMPRINT =
  /©|c ?⃝|^@|copyright|proceedings|published|\bvol(?:ume|\.)|\bpp\.|\bpages\b|journal|cite this|\(\d{4}\) ?\d|^\d+(?:st|nd|rd|th) conference/i;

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
  { height, sideways }: PdfPage,
  all: readonly Line[],
  vocabulary: Vocabulary,
): { details: Details; lines: Line[] } {
  const title = titleLines(page, height);
  const names = title.length > 0 ? bylines(page, title.at(-1)!) : [];
  const byline = names
    .map(withLettersStarred)
    .map((text, index) => (/,/.test(text) && /, \p{L}+$/u.test(text) && names[index + 1] ? `${text} ` : `${text}\t`))
    .join('');
  const imprint = [
    ...furniture,
    ...page.filter((line) => IMPRINT.test(line.text) && !isProse(line)),
    ...page.filter(({ text }) => /©|\bThe Authors\b/.test(text)),
  ];
  const years = imprint.flatMap(({ text }) => YEAR.exec(text)?.[0] ?? []);
  // An id in the text, or in a note, is that of some other work.
  const isOwn = ({ text }: Line): boolean =>
    /^(?:\S+\s+){0,2}(?:https?:|doi\b|arxiv:)|\bdoi ?:/i.test(text) && !/zenodo|figshare|dryad|osf\.io/i.test(text);
  const own = identifiersIn([...furniture, ...page.filter(isOwn)].map(({ text }) => text).join(' '));
  const arxiv =
    identifiersIn(sideways).arxiv ??
    identifiersIn(page.find(({ text }) => /^arXiv: ?\S+(?: \[|$)/.test(text))?.text ?? '').arxiv;
  const details = {
    title: titleText(title, all, vocabulary),
    authors: [...new Set(byline.split('\t').flatMap(namesIn))],
    year: commonest(years, (year) => year) ?? arxivYear(arxiv),
    ...identifiersOf({
      doi: own.doi,
      arxiv,
      license: licenseIn([...furniture, ...page].map(({ text }) => text).join(' ') + sideways),
    }),
  };
  return { details, lines: [...title, ...names] };
}
