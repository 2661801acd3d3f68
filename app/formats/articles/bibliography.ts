import { joinLines, type Vocabulary } from '../../text/mend.ts';
import { YEAR, type Entry } from './article.ts';
import { bylineOf } from './byline.ts';

/** A line of a printed bibliography. */
export interface EntryLine {
  text: string;
  /** Whether the layout suggests that an entry begins here. */
  opens: boolean;
}

const BRACKETED = /^\[([^\]]{1,60})\]\.?\s*/;
const NUMBERED = /^\(?(\d{1,3})(?:[.)]\s*(?=\D)|\s+(?=\p{Lu}))/u;

/** "Quill, M.", "Quill MA,", "M. Quill" or a rule that repeats a name. */
const NAME_FIRST =
  /^(?:\p{Ll}{2,3} ){0,2}\p{Lu}[\p{L}'’-]+(?: \p{L}[\p{L}'’.-]+){0,2}(?:, ?\p{Lu}\.| \p{Lu}{1,3}[,.] | \p{Lu}{1,3} \(?\d{4}| et al)|^(?:\p{Lu}\.[ -]?){1,3}\p{Lu}\p{Ll}|^[—―_]{2}|^—[.,]/u;

/** Whether a line begins as an entry does: with names, and a year after them. */
export function beginsEntry(text: string): boolean {
  return NAME_FIRST.test(text) && YEAR.test(text);
}

/** Whether lines are the start of a list that has no heading: the labels 1 and 2 before names, or entries in a row. */
export function opensUnheadedList(lines: readonly string[], index: number): boolean {
  const isEntry = (number: number, text: string): boolean => {
    const [written, label] = BRACKETED.exec(text) ?? NUMBERED.exec(text) ?? [];
    if (Number(label) !== number) return false;
    const rest = text.slice(written!.length).replace(/^\(?a\) /, '');
    return NAME_FIRST.test(rest) || bylineOf(rest).names.filter((name) => name.includes(' ')).length > 1;
  };
  const [first = '', ...next] = lines.slice(index, index + 10);
  if (isEntry(1, first))
    return next.some((text) => isEntry(2, text)) && next.concat(first).some((text) => YEAR.test(text));
  const isListed = (text: string): boolean => /^[^\d.]{2,40}, ?\p{Lu}\./u.test(text) && beginsEntry(text);
  return isListed(first) && next.filter(isListed).length >= 2;
}

/** The lines that carry the labels 1, 2, 3 and so on. OCR may have spoiled a few. */
function countedLines(lines: readonly EntryLine[]): Set<EntryLine> {
  let last = 0;
  return new Set(
    lines.filter(({ text, opens }) => {
      const step = Number(NUMBERED.exec(text)?.[1]) - last;
      // A supplement's list may count from 1 again.
      const counts = step === 1 || (opens && last + step === 1) || (opens && step > 1 && step <= 4);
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
  let dated = false;
  for (const line of lines) {
    // Where the layout shows nothing, names and a year after a whole entry do.
    const end = groups.at(-1)?.at(-1)!.text ?? '';
    const goesOn: boolean =
      /(?:[,&]|\p{Ll}-| and)$/u.test(end) || (!dated && /^\(?(?:19|20)\d\d[a-h]?\)?[.,]/.test(line.text));
    const isNew: boolean = line.opens ? !goesOn : dated && beginsEntry(line.text) && /[\d.)]$/.test(end);
    dated = (dated && !isNew) || YEAR.test(line.text);
    const spoiledLabel = line.opens && /^\S{0,2}\d{1,2}[\]1lI|)]\s|^\[/.test(line.text);
    if (groups.length === 0 || (hasLabels ? labelled.has(line) || spoiledLabel : isNew)) groups.push([line]);
    else groups.at(-1)!.push(line);
  }
  return groups.map((group) => {
    const text = joinLines(
      group.map((line) => line.text),
      vocabulary,
    );
    const [written = '', label = ''] = (hasLabels && pattern.exec(text)) || [];
    return { label: label.trim(), text: text.slice(written.length).replace(/^[•▪◦] ?/, '') };
  });
}
