import { YEAR } from '../articles/article.ts';
import { beginsEntry, opensUnheadedList, type EntryLine } from '../articles/bibliography.ts';
import { headingOf, isBibliographyHeading, isUsualHeading } from '../articles/headings.ts';
import { CAPTION } from './blocks.ts';
import { dropFrom, overlapInWidth, type Line } from './lines.ts';

/** Nearly every entry has a year, so this many lines without one are no longer a bibliography. */
const MAX_UNDATED_LINES = 14;
const MAX_INTERRUPTION = 80;
/** Figures that found no place earlier may fill so many pages in the middle of a list. */
const MAX_FLOAT_PAGES = 4;
/** A year as entries give it, and running text does not. */
const ENTRY_YEAR = /[.,] \(?(?:19|20)\d\d[a-h]?[.;]|\. \((?:19|20)\d\d[a-h]?\)| [A-Z]{1,3} \((?:19|20)\d\d[a-h]?\)\. /;
const LABELLED = /^(?:\[\d+\]\s\p{Lu}\S* \p{Lu}|\d+\.\s\p{Lu}\p{L}+, \p{Lu}\.)/u;
/** In units of the font size. */
const INDENT = 0.4;

/** A year as running text gives it. */
const CITED_YEAR = /et al\.(?:, \d{4}[a-h]?[);]| \(\d{4}[a-h]?\)[ ,])/;
const APPENDIX = /^(?:Appendi(?:x|ces)|APPENDI(?:X|CES)|Supplement\w+|SUPPLEMENT\w+)\b(?![^:]*[,;])/;

const isDated = ({ text }: Line): boolean =>
  (YEAR.test(text) && !CITED_YEAR.test(text)) || /[ '(]\d\d[.)]$|[.;](?:19|20)\d\d[;.]/.test(text);

function endOfList(lines: readonly Line[], start: number): number {
  const { size, font } = lines[start]!;
  const isOfEntry = (line: Line): boolean =>
    Math.abs(line.size - size) < 0.5 && (ENTRY_YEAR.test(line.text) || LABELLED.test(line.text));
  const starts = lines
    .slice(start)
    .filter((line) => isOfEntry(line) && (beginsEntry(line.text) || LABELLED.test(line.text)));
  const listPages = [...Map.groupBy(starts, ({ page }) => page)].flatMap(([page, own]) => (own.length > 2 ? page : []));
  const resumes = (from: number): boolean => {
    const here = lines[from]?.page ?? Infinity;
    return (
      lines.slice(from, from + MAX_INTERRUPTION).some(isOfEntry) ||
      listPages.some((page) => page > here && page <= here + MAX_FLOAT_PAGES)
    );
  };
  let dated = start;
  for (let index = start + 1; index < lines.length; index++) {
    const line = lines[index]!;
    const isApart = (dropFrom(lines[index - 1], line) ?? Infinity) > 1.6 * size;
    const isLarger =
      line.runs[0]!.size > 1.08 * size && (line.font !== font || !/\p{Ll}/u.test(line.text)) && !isDated(line);
    const isAppendix =
      isLarger && /^(?:[A-H]|\d+$)/.test(headingOf(line.text).number) && !/[,.]/.test(line.text.slice(4));
    const isLastFloat = CAPTION.test(line.text) && !resumes(index + 1);
    if (isApart && (isUsualHeading(line.text) || APPENDIX.test(line.text) || isAppendix)) return index;
    if (isLastFloat)
      return (
        dated +
        Math.max(
          lines.slice(dated, index).findIndex(({ text }) => text.endsWith('.')),
          0,
        ) +
        1
      );
    if (isDated(line)) dated = index;
    // A table or a figure may interrupt the list, so look further before giving up.
    else if (index - dated > MAX_UNDATED_LINES && !resumes(index)) {
      const closing = lines.slice(dated, index).findIndex(({ text }) => text.endsWith('.'));
      return dated + Math.max(closing, 0) + 1;
    }
  }
  return lines.length;
}

const isOfFloats = (page: readonly Line[]): boolean =>
  page.some(({ text }) => CAPTION.test(text)) &&
  !page.some(
    ({ text }) => ENTRY_YEAR.test(text) || LABELLED.test(text) || beginsEntry(text) || isBibliographyHeading(text),
  );

/** The lines of each list of references, with its heading. What follows a list, such as an appendix, is left. */
export function bibliographyLines(lines: readonly Line[]): Line[] {
  const isHeading = (index: number): boolean =>
    isBibliographyHeading(lines[index]!.text) &&
    lines.slice(index + 1, index + 17).some((line) => isDated(line) || line.text.startsWith('[1]'));
  const headed = lines.some((_, index) => isHeading(index));
  const texts = lines.map(({ text }) => text);
  const found: Line[][] = [];
  for (let index = 0; index < lines.length; index++) {
    if (!(headed ? isHeading(index) : opensUnheadedList(texts, index))) continue;
    const end = endOfList(lines, headed ? index + 1 : index);
    found.push(
      [...Map.groupBy(lines.slice(index, end), ({ page }) => page).values()].filter((page) => !isOfFloats(page)).flat(),
    );
    index = end - 1;
  }
  return found.flat();
}

/** An entry begins further left than its other lines, or else after a gap or a line that ends early. */
export function entryLines(listed: readonly Line[]): EntryLine[] {
  const lines = listed.filter(({ text }) => !isBibliographyHeading(text));
  const shifts = lines.map((line, index) => {
    const before = lines[index - 1];
    if (!before || dropFrom(before, line) === null || !overlapInWidth(before, line)) return null;
    const shift = (line.left - before.left) / line.size;
    return Math.abs(shift) < INDENT ? 0 : Math.sign(shift);
  });
  const hangs = shifts.filter((shift) => shift === 1).length >= Math.max(1, lines.length / 10);
  const drops = lines.flatMap((line, index) => dropFrom(lines[index - 1], line) || []).sort((a, b) => a - b);
  const leading = drops[Math.floor(drops.length / 4)] ?? Infinity;
  // A few styles indent an entry's first line instead. The full stop that ends the entry before shows which.
  const stopsBefore = (side: number): number =>
    shifts.filter((shift, index) => shift === side && lines[index - 1]!.text.endsWith('.')).length;
  const inward = stopsBefore(1) > stopsBefore(-1) + 1 ? -1 : 1;
  let opens = true;
  return lines.map((line, index) => {
    const [before, shift = null] = [lines[index - 1], shifts[index]];
    const afterStop = before?.text.endsWith('.') ?? true;
    if (!before || shift === null) opens = hangs && shifts[index + 1] ? shifts[index + 1] === inward : afterStop;
    else if (!hangs)
      opens = line.y - before.y > 1.2 * leading || (afterStop && before.right < line.right - 2 * line.size);
    else if (shift !== 0) opens = shift !== inward;
    else opens ||= shifts[index + 1] === inward;
    return { text: line.text, opens };
  });
}
