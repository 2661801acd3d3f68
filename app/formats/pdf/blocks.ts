import { commonest } from '../../text/commonest.ts';
import { headingOf, isUsualHeading } from '../articles/headings.ts';
import { byLength, dropFrom, isProse, overlapInWidth, type Line } from './lines.ts';

/** How the running text is set. */
export interface BodyStyle {
  size: number;
  font: string;
  /** From baseline to baseline, in points. */
  leading: number;
  width: number;
}

/** Lines that are set together. A `float` is the inside of a table or a figure. */
export interface Block {
  role: 'text' | 'heading' | 'caption' | 'footnote' | 'float';
  lines: Line[];
}

const CAPTION =
  /^(?:Fig(?:ure|\.)?|FIG(?:URE|\.)|Table|TABLE|Algorithm)\s?(?:[A-Z]?\d+(?:\.\d+)?|[IVX]+)(?:\s?[:|]|\.?$|\.?\s+[\p{Lu}(–—-])/u;
const NOTE_MARK = /^(?:[⁰¹²³⁴-⁹*∗†‡§]|\d{1,2} ?\p{Lu})/u;
/** Lines further apart than this many times the leading are in different blocks. */
const BLOCK_GAP = 1.22;
/** Footnotes are set smaller than this share of the body's size. */
const SMALL = 0.94;

export function bodyStyleOf(lines: readonly Line[]): BodyStyle {
  const prose = lines.some(isProse) ? lines.filter(isProse) : lines;
  const size = commonest(prose, (line) => Math.round(line.size * 5) / 5, byLength) ?? 10;
  const body = prose.filter((line) => Math.abs(line.size - size) < 0.3);
  const drops = body.flatMap((line, index) => dropFrom(body[index - 1], line) || []);
  return {
    size,
    font: commonest(body, (line) => line.font, byLength) ?? '',
    leading: commonest(drops, (drop) => Math.round(drop * 2) / 2) ?? 1.2 * size,
    width: commonest(body, (line) => Math.round((line.right - line.left) / 5) * 5) ?? 0,
  };
}

function startsBlock(before: Line | undefined, line: Line, body: BodyStyle): boolean {
  const drop = dropFrom(before, line);
  if (!before || drop === null || !overlapInWidth(before, line)) return true;
  const leading = body.leading * Math.max(1, Math.min(line.size, before.size) / body.size);
  const ratio = line.size / before.size;
  const footnoteBegins = ratio < SMALL && line.size < SMALL * body.size && /^[⁰¹²³⁴-⁹*∗†‡]/.test(line.text);
  return drop > Math.max(BLOCK_GAP * leading, 1.25 * line.size) || ratio < 0.75 || ratio > 1.33 || footnoteBegins;
}

/** Whether "3.2" or "4" may come after "3.1". One heading may have been missed in between. */
function follows(number: string, previous: string): boolean {
  const [now, before] = [number, previous].map((text) => text.split('.').map(Number)) as [number[], number[]];
  const level = now.findIndex((part, index) => part !== before[index]);
  return (
    level >= 0 &&
    [1, 2].includes(now[level]! - (before[level] ?? 0)) &&
    now.slice(level + 1).every((part) => part === 1)
  );
}

/** How many of a block's first lines are a heading. */
function headingLength(lines: readonly Line[], next: Line | undefined, previous: string, body: BodyStyle): number {
  const first = lines[0]!;
  const { number, title } = headingOf(first.text);
  if (isUsualHeading(first.text) && first.size > 0.7 * body.size && (lines[1] ?? next)?.text.includes('\t') !== true)
    return 1;
  if (title.length > 90 || !/^\P{Ll}.*\p{L}{3}/u.test(title) || /[=<>]|\t.*\t|[\p{L}.]{4}\t/u.test(first.text))
    return 0;
  if (first.size < 0.85 * body.size || CAPTION.test(first.text)) return 0;
  const sameStyle = lines.findIndex(({ font, size }) => font !== first.font || Math.abs(size - first.size) > 0.5);
  const length = sameStyle < 0 ? lines.length : sameStyle;
  const standsOut = length <= 3 && (first.font !== body.font || first.size > 1.08 * body.size);
  const last = standsOut ? lines[length - 1]! : first;
  if (/[,;]$/.test(last.text)) return 0;
  if (/^\d/.test(number)) {
    const isShort = first.right - first.left < 0.85 * body.width && !/[.:-]$/.test(first.text);
    if (standsOut && (follows(number, previous) || number.includes('.') || first.size > 1.08 * body.size))
      return length;
    return isShort && follows(number, previous) && !/^\p{Ll}/u.test(lines[1]?.text ?? '') ? 1 : 0;
  }
  const after = lines[length] ?? next;
  const leadsIntoText =
    after &&
    /^\p{Lu}/u.test(after.text) &&
    after.size >= SMALL * body.size &&
    (isProse(after) || after.size > 1.08 * body.size);
  const isApart = after && (after.font !== first.font || after.size < first.size) && dropFrom(last, after) !== null;
  const isFlush = after && (first.left < after.left + body.size || number !== '');
  return standsOut && leadsIntoText && isApart && isFlush && /^\p{Lu}/u.test(title) && !/[.:)]$/.test(last.text)
    ? length
    : 0;
}

const sizeOf = (lines: readonly Line[]): number => commonest(lines, ({ size }) => size, byLength)!;
const isTabular = (lines: readonly Line[]): boolean =>
  lines.filter((line) => line.text.includes('\t') && !isProse(line)).length >= Math.max(2, lines.length / 2);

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

function setAside(page: Block[], body: BodyStyle): void {
  for (const [index, block] of page.entries()) {
    if (block.role !== 'text') continue;
    const before = page[index - 1];
    const small = sizeOf(block.lines) < SMALL * body.size;
    const besideCaption = before?.role === 'caption' && Math.abs(before.lines[0]!.y - block.lines[0]!.y) < body.size;
    if (small && besideCaption) before.lines.push(...block.lines.splice(0));
    else if (isTabular(block.lines)) block.role = 'float';
    else if (isFootnote(block, page, body)) block.role = 'footnote';
    else if (small && !block.lines.some(isProse)) block.role = 'float';
  }
  // Labels and cells of the body's size show by lying next to a caption, with no running text in between.
  const isScrap = ({ role, lines }: Block): boolean =>
    role === 'float' ||
    (role === 'text' &&
      !lines.some(
        (line) =>
          isProse(line) &&
          (/[.:]$/.test(line.text) ||
            (line.right - line.left > 0.8 * body.width && line.size >= SMALL * body.size && !line.text.includes('\t'))),
      ) &&
      !/\p{Ll}{2}\)?\.$/u.test(lines[0]?.text ?? ''));
  for (const [index, { role }] of page.entries()) {
    if (role !== 'caption') continue;
    for (const step of [-1, 1]) {
      for (let at = index + step; page[at] && isScrap(page[at]!); at += step) page[at]!.role = 'float';
    }
  }
}

/** Groups lines into blocks, and tells running text from headings and from what interrupts it. */
export function blocksOf(lines: readonly Line[], body: BodyStyle): Block[] {
  const groups: Line[][] = [];
  for (const [index, line] of lines.entries()) {
    const before = lines[index - 1];
    const afterSentence = before?.text.endsWith('.') && line.font !== before.font && line.font !== body.font;
    const afterTable = CAPTION.test(line.text) && before && !isProse(before);
    if (afterTable || startsBlock(before, line, body) || (afterSentence && isUsualHeading(line.text)))
      groups.push([line]);
    else groups.at(-1)!.push(line);
  }
  let number = '0';
  const blocks = groups.flatMap((group, index) => {
    const found: Block[] = [];
    for (let length; group.length > 0 && (length = headingLength(group, groups[index + 1]?.[0], number, body));) {
      number = /^\d.*/.exec(headingOf(group[0]!.text).number)?.[0] ?? number;
      found.push({ role: 'heading', lines: group.splice(0, length) });
    }
    if (group.length > 0) found.push({ role: CAPTION.test(group[0]!.text) ? 'caption' : 'text', lines: group });
    return found;
  });
  for (const page of Map.groupBy(blocks, (block) => block.lines[0]!.page).values()) setAside(page, body);
  return blocks.filter((block) => block.lines.length > 0);
}
