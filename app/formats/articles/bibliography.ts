import { joinLines, type Vocabulary } from '../../text/mend.ts';
import type { Entry } from './article.ts';

/** A line of a printed bibliography. */
export interface EntryLine {
  text: string;
  /** Whether the layout suggests that an entry begins here. */
  opens: boolean;
}

const BRACKETED = /^\[([^\]]{1,60})\]\.?\s*/;
const NUMBERED = /^\(?(\d{1,3})(?:[.)]\s*(?=\D)|\s+(?=\p{Lu}))/u;

/** The lines that carry the labels 1, 2, 3 and so on. OCR may have spoiled a few. */
function countedLines(lines: readonly EntryLine[]): Set<EntryLine> {
  let last = 0;
  return new Set(
    lines.filter(({ text, opens }) => {
      const step = Number(NUMBERED.exec(text)?.[1]) - last;
      const counts = step === 1 || (opens && step > 1 && step <= 4);
      if (counts) last += step;
      return counts;
    }),
  );
}

/** Labels say best where entries begin. Without them, the layout does. */
export function entriesOf(lines: readonly EntryLine[], vocabulary: Vocabulary): Entry[] {
  const bracketed = new Set(lines.filter(({ text }) => BRACKETED.test(text)));
  const counted = countedLines(lines);
  const [labelled, pattern] = bracketed.size >= counted.size ? [bracketed, BRACKETED] : [counted, NUMBERED];
  const hasLabels = labelled.size >= Math.max(1, lines.length / 8);
  const groups: EntryLine[][] = [];
  for (const line of lines) {
    const spoiledLabel = line.opens && /^\S{0,2}\d{1,2}[\]1lI|)]\s|^\[/.test(line.text);
    if (groups.length === 0 || (hasLabels ? labelled.has(line) || spoiledLabel : line.opens)) groups.push([line]);
    else groups.at(-1)!.push(line);
  }
  return groups.map((group) => {
    const text = joinLines(
      group.map((line) => line.text),
      vocabulary,
    );
    const [written = '', label = ''] = (hasLabels && pattern.exec(text)) || [];
    return { label: label.trim(), text: text.slice(written.length) };
  });
}
