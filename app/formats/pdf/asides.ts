import { commonest } from '../../text/commonest.ts';
import { ABSTRACT_LABEL } from '../articles/headings.ts';
import { SMALL, type Block, type BodyStyle } from './blocks.ts';
import { byLength, cellsOf, isProse, overlapInWidth, type Line } from './lines.ts';

const NOTE_MARK = /^(?:[⁰¹²³⁴-⁹*∗†‡§]|\d{1,2} ?\p{Lu})/u;
/** What a publisher says of the article on its first page. */
const HISTORY =
  /^(?:(?:Manuscript |Article )?(?:Received|Accepted|Revised|Published(?: online)?|Available online)\b:?.{0,24}\d|(?:Key ?words|KEYWORDS|Index Terms|Citation|Editor|Copyright|E-?mail|Correspondence|Corresponding author|ACM Reference [Ff]ormat) ?[:—–]|Check for updates|Permission to make digital|(?:© ?)?\d{4} The Author|©)/u;

const sizeOf = (lines: readonly Line[]): number => commonest(lines, ({ size }) => size, byLength)!;
const isTabular = (lines: readonly Line[]): boolean =>
  lines.filter((line) => line.text.includes('\t') && !isProse(line)).length >= Math.max(2, lines.length / 2);

export function extentOf({ lines }: Block): { left: number; right: number; top: number; bottom: number } {
  return lines.reduce(
    ({ left, right, top, bottom }, line) => ({
      left: Math.min(left, line.left),
      right: Math.max(right, line.right),
      top: Math.min(top, line.y - line.size),
      bottom: Math.max(bottom, line.y),
    }),
    { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity },
  );
}

/** A footnote is small, and no running text stands below it in its column. */
function isFootnote({ lines }: Block, page: readonly Block[], body: BodyStyle): boolean {
  const first = lines[0]!;
  const tight = lines.length > 1 && (lines.at(-1)!.y - first.y) / (lines.length - 1) < 0.9 * body.leading;
  // OCR guesses sizes badly, so a scan's footnotes show by their mark and their tight lines.
  if (sizeOf(lines) >= SMALL * body.size && !(tight && /^\W|^\d/.test(first.text))) return false;
  const isBody = (line: Line): boolean => line.size >= SMALL * body.size && isProse(line);
  const others = page.flatMap((block) => (block.role === 'text' && block.lines !== lines ? block.lines : []));
  if (others.some((line) => line.y > first.y && overlapInWidth(line, first) && isBody(line))) return false;
  return (
    NOTE_MARK.test(first.text) || (lines.some(isProse) && others.some(isBody) && (first.page === 0 || lines.length < 8))
  );
}

const fillsLine = (line: Line, body: BodyStyle): boolean =>
  isProse(line) &&
  line.right - line.left > 0.8 * body.width &&
  line.size >= SMALL * body.size &&
  !line.text.includes('\t');

/** Set in none of the fonts that running text uses, as a figure's labels and a reader's notes are. An abstract may be too. */
function isForeign({ lines }: Block, body: BodyStyle, mayBeAbstract: boolean): boolean {
  const isText = (line: Line): boolean =>
    body.fonts.has(line.font) ||
    (fillsLine(line, body) && lines.length > 1) ||
    (mayBeAbstract && (ABSTRACT_LABEL.test(line.text) || (isProse(line) && line.text.endsWith('.'))));
  return !lines.some(isText) && lines.filter(isProse).length < 5;
}

/** Labels and cells, as opposed to running text. */
function isScrap({ role, lines }: Block, body: BodyStyle, margins: ReadonlySet<number>): boolean {
  if (role !== 'text') return role === 'float';
  const first = lines[0]!;
  const isFlush = first.font === body.font && margins.has(Math.round(first.left)) && !first.text.includes('\t');
  const goesOn = /^\p{Ll}/u.test(first.text)
    ? isProse(first) || first.text.endsWith('.')
    : /^\(.*\)\S{0,3}\.$/.test(first.text);
  const isFull =
    Math.abs(first.right - first.left - body.width) < 0.1 * body.width && Math.abs(first.size - body.size) < 0.3;
  if (isFlush && (goesOn || (isFull && cellsOf(first).length < 3))) return false;
  const isText = (line: Line): boolean =>
    fillsLine(line, body) || (isProse(line) && /[.:]$/.test(line.text) && !line.text.includes('\t'));
  const wide = lines.filter(
    (line) => isProse(line) && line.right - line.left > 0.9 * body.width && cellsOf(line).length < 3,
  );
  return wide.length < 3 && !lines.some(isText) && !/^[^\t]*\p{Ll}{2}\)?\.$/u.test(first.text);
}

/** The blocks above a caption (-1) or below it (1), the nearest first. */
export function blocksFrom(caption: Block, side: number, page: readonly Block[]): Block[] {
  const own = extentOf(caption);
  // A short caption is centred under something wider.
  const reach = caption.lines.length === 1 ? { left: own.left - 40, right: own.right + 40 } : own;
  return page
    .map((block) => ({ block, ...extentOf(block) }))
    .map((other) => ({ ...other, distance: side < 0 ? own.top - other.bottom : other.top - own.bottom }))
    .filter((other) => other.block !== caption && other.distance > -4 && overlapInWidth(other, reach))
    .sort((a, b) => a.distance - b.distance)
    .map(({ block }) => block);
}

const fillsColumn = (line: Line, body: BodyStyle): boolean =>
  fillsLine(line, body) && Math.abs(line.right - line.left - body.width) < 0.05 * body.width;

/** The middle of the space between two columns, or null if the paper has one. */
function gutterOf(blocks: readonly Block[], body: BodyStyle): number | null {
  const lefts = blocks.flatMap(({ lines }) => lines.flatMap((line) => (fillsColumn(line, body) ? line.left : [])));
  const one = commonest(lefts, Math.round) ?? 0;
  const others = lefts.filter((left) => Math.abs(left - one) > body.width);
  return others.length > lefts.length / 5 ? (one + commonest(others, Math.round)! + body.width) / 2 : null;
}

/** What lies across both columns next to a caption is the figure or table, though it may read like running text. */
function acrossColumns(page: readonly Block[], gutter: number, body: BodyStyle): Block[] {
  const crosses = ({ left, right }: Line): boolean => left < gutter - 2 * body.size && right > gutter + 2 * body.size;
  const isOfColumn = ({ lines }: Block): boolean => lines.some((line) => fillsColumn(line, body) && !crosses(line));
  const fillsPage = (line: Line): boolean =>
    isProse(line) &&
    Math.abs(line.left + line.right - 2 * gutter) < body.size &&
    line.right - line.left > 1.5 * body.width;
  const isJustified = ({ role, lines }: Block): boolean => role === 'text' && lines.filter(fillsPage).length > 1;
  // An appendix may be set in one column.
  if (!page.some(isOfColumn) && page.some(isJustified)) return [];
  return page.flatMap((caption) =>
    (caption.role === 'caption' && caption.lines.some(crosses) ? [-1, 1] : []).flatMap((side) => {
      const way = blocksFrom(caption, side, page);
      const end = way.findIndex((block) => block.role === 'caption' || block.role === 'heading' || isOfColumn(block));
      const near = way.slice(0, end < 0 ? undefined : end);
      return near
        .slice(0, near.findLastIndex(({ lines }) => lines.some(crosses)) + 1)
        .filter(({ role }) => role === 'text');
    }),
  );
}

function setAsideOnPage(blocks: readonly Block[], body: BodyStyle, gutter: number | null, isFirst: boolean): void {
  for (const [index, block] of blocks.entries()) {
    if (block.role !== 'text') continue;
    const before = blocks[index - 1];
    const small = sizeOf(block.lines) < SMALL * body.size;
    const besideCaption = before?.role === 'caption' && Math.abs(before.lines[0]!.y - block.lines[0]!.y) < body.size;
    if (small && besideCaption && !isTabular(block.lines)) before.lines.push(...block.lines.splice(0));
    else if (isFirst && HISTORY.test(block.lines[0]!.text) && (small || block.lines.length < 6))
      block.role = 'footnote';
    else if (isTabular(block.lines)) block.role = 'float';
    else if (isFootnote(block, blocks, body)) block.role = 'footnote';
    else if ((small && !block.lines.some(isProse)) || isForeign(block, body, isFirst)) block.role = 'float';
  }
  const page = blocks.filter(({ lines }) => lines.length > 0);
  const margins = new Set(
    page.flatMap(({ lines }) => lines.flatMap((line) => (fillsLine(line, body) ? Math.round(line.left) : []))),
  );
  if (gutter !== null && !isFirst) for (const block of acrossColumns(page, gutter, body)) block.role = 'float';
  // Labels and cells of the body's size show by lying next to a caption, with no running text in between.
  for (const [index, caption] of page.entries()) {
    if (caption.role !== 'caption') continue;
    const ways = [
      page.slice(0, index).reverse(),
      page.slice(index + 1),
      blocksFrom(caption, -1, page),
      blocksFrom(caption, 1, page),
    ];
    for (const way of ways) {
      const end = way.findIndex((block) => !isScrap(block, body, margins));
      for (const block of way.slice(0, end < 0 ? undefined : end)) block.role = 'float';
    }
  }
  // Small print that follows a table or a note is a note too.
  for (const [index, block] of page.entries()) {
    const before = page[index - 1];
    if (block.role !== 'text' || !before || sizeOf(block.lines) >= SMALL * body.size || block.lines.length > 8)
      continue;
    const gap = extentOf(block).top - extentOf(before).bottom;
    if (/float|footnote/.test(before.role) && gap > -body.size && gap < 2 * body.size) block.role = 'footnote';
  }
}

/** Tells footnotes, and the insides of tables and figures, from running text. */
export function withAsides(blocks: readonly Block[], body: BodyStyle): Block[] {
  const pages = [...Map.groupBy(blocks, (block) => block.lines[0]!.page).values()];
  const gutter = gutterOf(blocks, body);
  for (const [index, page] of pages.entries()) setAsideOnPage(page, body, gutter, index === 0);
  return blocks.filter((block) => block.lines.length > 0);
}
