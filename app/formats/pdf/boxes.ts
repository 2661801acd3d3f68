import type { Box } from '../../model/box.ts';
import { folded } from '../../text/mend.ts';
import { runsByLine } from './reading-order.ts';
import type { PdfPage } from './runs.ts';

/** A letter or digit on a page, with the punctuation that clings to it. */
interface Letter {
  /** Its line, as a box without width. Lengths are in points. */
  line: Omit<Box, 'x' | 'width'>;
  left: number;
  right: number;
}

/** A stretch of a sentence that stands in the PDF letter for letter. */
interface Stretch {
  at: number;
  length: number;
}

/** A stretch is looked up by this many letters. */
const ANCHOR = 8;
/** A stretch this long is believed wherever it stands; a shorter one only close to the rest of its sentence. */
const SURE = 24;
const NEAR = 150;
const MAX_PLACES = 200;
// Shares of the font size above and below the baseline.
const ASCENT = 0.85;
const DESCENT = 0.25;

/** pdf.js gives only the width of a whole run. It is shared out by the rough widths of a text face, in ems. */
function advance(character: string): number {
  if (/[ iljtf.,:;'’()[\]I-]/.test(character)) return 0.28;
  return character === 'r' || character === 's' ? 0.37 : /[mwA-Z]/.test(character) ? 0.71 : 0.48;
}

function lettersOf(pages: readonly PdfPage[]): { text: string; letters: Letter[] } {
  const letters: Letter[] = [];
  let text = '';
  for (const [page, content] of pages.entries()) {
    for (const runs of runsByLine(content)) {
      const { y, size } = runs.reduce((main, run) => (run.width > main.width && run.text.trim() ? run : main));
      const line = { page, y: y - ASCENT * size, height: (ASCENT + DESCENT) * size };
      for (const run of runs) {
        const characters = [...run.text];
        const scale = run.width / characters.reduce((sum, character) => sum + advance(character), 0);
        let left = run.x;
        for (const character of characters) {
          const right = left + scale * advance(character);
          const plain = folded(character);
          const last = letters.at(-1);
          if (/[.,;:!?)\]”%-]/.test(character) && last?.line === line) last.right = right;
          for (let unit = 0; unit < plain.length; unit++) letters.push({ line, left, right });
          text += plain;
          left = right;
        }
      }
    }
  }
  return { text, letters };
}

function anchorsOf(text: string): Map<string, number[]> {
  const anchors = new Map<string, number[]>();
  for (let at = 0; at + ANCHOR <= text.length; at++) {
    const key = text.slice(at, at + ANCHOR);
    const places = anchors.get(key);
    if (!places) anchors.set(key, [at]);
    else if (places.length < MAX_PLACES) places.push(at);
  }
  return anchors;
}

/** Where a sentence stands. It may be in pieces, around a footnote or a misread letter. `cursor` settles ties. */
function stretchesOf(wanted: string, text: string, anchors: Map<string, number[]>, cursor: number): Stretch[] {
  const nearby = text.slice(cursor, cursor + NEAR + wanted.length).indexOf(wanted);
  if (nearby >= 0) return wanted === '' ? [] : [{ at: cursor + nearby, length: wanted.length }];
  const found: Stretch[] = [];
  for (let from = 0; from + ANCHOR <= wanted.length;) {
    const expected = found.at(-1)?.at ?? cursor;
    let best: Stretch = { at: 0, length: 0 };
    for (const at of anchors.get(wanted.slice(from, from + ANCHOR)) ?? []) {
      let length = ANCHOR;
      while (from + length < wanted.length && text[at + length] === wanted[from + length]) length++;
      const isNearer = Math.abs(at - expected) < Math.abs(best.at - expected);
      if (length > best.length || (length === best.length && isNearer)) best = { at, length };
    }
    if (best.length > 0) found.push(best);
    from += best.length || 1;
  }
  const longest = found.reduce((most, { length }) => Math.max(most, length), 0);
  const sure = found.filter(({ length }) => length === longest || length >= Math.max(SURE, longest / 3));
  const kept = found.filter(({ at }) =>
    sure.some((other) => at > other.at - NEAR && at < other.at + other.length + NEAR),
  );
  return kept.reduce((sum, { length }) => sum + length, 0) >= 0.4 * wanted.length ? kept : [];
}

function turnedBack(box: Box, turns: number): Box {
  const { page, x, y, width, height } = box;
  return turns === 0 ? box : turnedBack({ page, x: y, y: 1 - x - width, width: height, height: width }, turns - 1);
}

/**
 * For each sentence, a box for each line that it covers, or none if it is not in the PDF. Only letters and digits are
 * compared, so the sentences may come from any conversion of the paper.
 */
export function sentenceBoxes(sentences: readonly string[], pages: readonly PdfPage[]): Box[][] {
  const { text, letters } = lettersOf(pages);
  const anchors = anchorsOf(text);
  let cursor = 0;
  return sentences.map((sentence) => {
    const stretches = stretchesOf(folded(sentence), text, anchors, cursor);
    const last = stretches.at(-1);
    if (last) cursor = last.at + last.length;
    const covered = stretches.flatMap(({ at, length }) => letters.slice(at, at + length));
    return [...Map.groupBy(covered, ({ line }) => line)].map(([{ page, y, height }, own]) => {
      const sheet = pages[page]!;
      const left = own.reduce((least, letter) => Math.min(least, letter.left), Infinity);
      const right = own.reduce((most, letter) => Math.max(most, letter.right), left);
      const box = {
        page,
        x: left / sheet.width,
        y: y / sheet.height,
        width: (right - left) / sheet.width,
        height: height / sheet.height,
      };
      return turnedBack(box, sheet.turns);
    });
  });
}
