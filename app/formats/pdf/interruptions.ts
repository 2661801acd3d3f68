import { headingOf, isUsualHeading } from '../articles/headings.ts';
import type { Block, BodyStyle } from './blocks.ts';
import { dropFrom, isProse, overlapInWidth, type Line } from './lines.ts';

/** How many blocks may stand between the two halves of a sentence. */
const REACH = 30;

const inOneColumn = (above: Line, below: Line): boolean =>
  dropFrom(above, below) !== null && overlapInWidth(above, below);

/** A bold label in a figure looks like a heading, but for the sentence that goes on after it. */
const isSureHeading = ({ role, lines: [first] }: Block): boolean =>
  role === 'heading' && (headingOf(first!.text).number !== '' || isUsualHeading(first!.text));

/**
 * Sets aside what stands between a sentence that breaks off at the foot of a column and its end in another. This finds
 * the notes and figures that are set like running text, as a scan's are. Their prose is kept: it may hold a citation.
 */
export function setInterruptionsAside(blocks: readonly Block[], body: BodyStyle): void {
  const fillsColumn = (line: Line): boolean => Math.abs(line.right - line.left - body.width) < 0.12 * body.width;
  const margins = new Set(blocks.flatMap(({ lines }) => lines.filter(fillsColumn).map(({ left }) => Math.round(left))));
  // A table's heading may look like the end of a sentence, but for where it stands.
  const endsSentence = (line: Line): boolean =>
    (/\p{Ll}\.$/u.test(line.text) || (isProse(line) && line.text.endsWith(':'))) &&
    [...margins].some((left) => Math.abs(left - line.left) < 3 * line.size);
  const goesOn = ({ role, lines: [first] }: Block): boolean =>
    role === 'text' && /^\p{Ll}/u.test(first!.text) && (fillsColumn(first!) || endsSentence(first!));
  for (const [index, { role, lines }] of blocks.entries()) {
    const last = lines.at(-1)!;
    if (role !== 'text' || !fillsColumn(last) || !isProse(last) || !/[\p{L},-]$/u.test(last.text)) continue;
    const ahead = blocks.slice(index + 1, index + REACH).filter((block) => block.lines[0]!.page <= last.page + 1);
    const between = ahead.slice(0, Math.max(ahead.findIndex(goesOn), 0));
    const resumed = ahead[between.length]?.lines[0];
    if (!resumed || inOneColumn(last, resumed) || between.some(isSureHeading)) continue;
    const text = between.filter((block) => block.role === 'text' || block.role === 'heading');
    // The next item of a list stands apart as a note does.
    if (
      text.some(
        ({ lines: [first] }) => /^[•▪◦]/.test(first!.text) && inOneColumn(last, first!) && first!.size >= last.size,
      )
    )
      continue;
    const isNote = (block: Block): boolean =>
      inOneColumn(last, block.lines[0]!) && text[0]!.lines[0]!.y - last.y > 1.7 * body.leading;
    const captionAt = between.findIndex((block) => block.role === 'caption');
    // A formula belongs to its sentence, and paragraphs that fill their column are the text itself.
    if (captionAt < 0 && !text.some((block) => block.lines.some(isProse))) continue;
    if (text.some((block) => !isNote(block) && block.lines.filter(isProse).filter(fillsColumn).length > 1)) continue;
    for (const block of text) {
      const isWorded = block.lines.some(isProse) && block.lines.some((line) => /\p{L}\)?\.(?: |$)/u.test(line.text));
      block.role = isNote(block) ? 'footnote' : isWorded ? 'caption' : 'float';
    }
  }
}
