import { commonest } from '../../text/commonest.ts';
import { headingOf, isUsualHeading } from '../articles/headings.ts';
import { byLength, dropFrom, isProse, overlapInWidth, type Line } from './lines.ts';
import { isListing, typewriterFonts } from './listings.ts';

/** How the running text is set. */
export interface BodyStyle {
  size: number;
  font: string;
  /** Every font in full lines of it: italics and symbols too. */
  fonts: ReadonlySet<string>;
  /** The fonts of programs' listings. None if the text itself is typewritten. */
  typewriter: ReadonlySet<string>;
  /** From baseline to baseline, in points. */
  leading: number;
  width: number;
}

/** Lines that are set together. A `float` is the inside of a table or a figure. */
export interface Block {
  role: 'text' | 'heading' | 'caption' | 'footnote' | 'float';
  lines: Line[];
  /** Whether a float was set aside just before it. */
  followsFloat?: boolean;
}

export const CAPTION =
  /^(?:(?:Supplementary|Extended Data) )?(?:Fig(?:ure|\.)?|FIG(?:URE|\.)|Table|TABLE|Tab\.|Algorithm|Scheme)\s?(?:[A-Z]?\.?\d+(?:\.\d+)?|[IVX]+)(?:\s?[:|]|\.?$|\.?\s+[\p{Lu}(–—-])/u;
/** Lines further apart than this many times the leading are in different blocks. */
const BLOCK_GAP = 1.22;
/** Footnotes are set smaller than this share of the body's size. */
export const SMALL = 0.94;

export function bodyStyleOf(lines: readonly Line[]): BodyStyle {
  const prose = lines.some(isProse) ? lines.filter(isProse) : lines;
  const size = commonest(prose, (line) => Math.round(line.size * 5) / 5, byLength) ?? 10;
  const body = prose.filter((line) => Math.abs(line.size - size) < 0.3);
  const drops = body.flatMap((line, index) => dropFrom(body[index - 1], line) || []);
  const width = commonest(body, (line) => Math.round((line.right - line.left) / 5) * 5) ?? 0;
  const wide = body.filter((line) => line.right - line.left > 0.8 * width && !line.text.includes('\t'));
  const full = [...Map.groupBy(wide, ({ font }) => font).values()]
    .filter(({ length }) => length >= Math.min(5, wide.length / 4))
    .flat();
  const font = commonest(body, (line) => line.font, byLength) ?? '';
  const typewriter = typewriterFonts(lines);
  return {
    size,
    fonts: new Set(full.flatMap(({ runs }) => runs.map(({ font }) => font))),
    font,
    typewriter: typewriter.has(font) ? new Set() : typewriter,
    leading: commonest(drops, (drop) => Math.round(drop * 2) / 2) ?? 1.2 * size,
    width,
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
  if (first.size < 0.85 * body.size || isListing([first], body.typewriter) || CAPTION.test(first.text)) return 0;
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
  // An appendix is lettered.
  const isSetOff =
    (standsOut && first.runs[0]!.size > 1.08 * body.size) ||
    (number.includes('.') && (standsOut || !/\p{Ll}/u.test(title)));
  if (/^[A-H]/.test(number) && isSetOff && !/[.:]$/.test(last.text)) return standsOut ? length : 1;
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

/** Groups lines into blocks, and tells running text from headings and captions. */
export function blocksOf(lines: readonly Line[], body: BodyStyle): Block[] {
  const groups: Line[][] = [];
  for (const [index, line] of lines.entries()) {
    const before = lines[index - 1];
    const afterSentence = before?.text.endsWith('.') && line.font !== before.font && line.font !== body.font;
    const afterTable = CAPTION.test(line.text) && before && !isProse(before);
    // Cells may follow a caption without a gap.
    const afterCaption =
      CAPTION.test(groups.at(-1)?.[0]!.text ?? '') && !before!.text.includes('\t') && /\t.*\t/.test(line.text);
    if (afterTable || afterCaption || startsBlock(before, line, body) || (afterSentence && isUsualHeading(line.text)))
      groups.push([line]);
    else groups.at(-1)!.push(line);
  }
  let number = '0';
  return groups.flatMap((group, index) => {
    const found: Block[] = [];
    for (let length; group.length > 0 && (length = headingLength(group, groups[index + 1]?.[0], number, body));) {
      number = /^\d.*/.exec(headingOf(group[0]!.text).number)?.[0] ?? number;
      found.push({ role: 'heading', lines: group.splice(0, length) });
    }
    if (group.length > 0) found.push({ role: CAPTION.test(group[0]!.text) ? 'caption' : 'text', lines: group });
    return found;
  });
}
