import { PARTICLE, surnameOf } from './authors.ts';

/** The authors with which a bibliography's entry begins. */
export interface Byline {
  /** As written, such as "ter Tarn" or "Owen ter Tarn", in order. */
  names: string[];
  surnames: string[];
  /** The first letter of the first author's given name, or empty. */
  initial: string;
  /** Whether the list ends in "et al.". */
  isCut: boolean;
  /** How many characters of the entry it takes. */
  length: number;
}

const MAX_LENGTH = 1500;
const INITIALS = /^(?:\p{Lu}(?:\.-?|-|\b) ?|\p{Lu}(?=\p{Lu}{1,2}\b)|-?\p{Ll}\. ?)+$/u;
/** A year, a title in quotes, or the stop after a whole word. */
const END = /[\d(“"‘:[]|(?<=\p{L}\p{Ll}|\p{Lu}{4})(?<!\b(?:Jr|Sr|St|Ch|Th|Ph|Yu))\.|\bet\.? al\b/u;
const SEPARATOR = /\s*(?:[,;]\s*(?:(?:and|&|und|et|y|e)\s)?|\s(?:and|&|und|et)\s)\s*/gu;
/** "Tarn O." ends a list, and "O." a name that was turned round, where the title follows. */
const BEFORE_TITLE =
  /^(?:[^.]{2,40} \p{Lu}{1,3}\.|(?:\p{Lu}\.[ -]?){1,4})(?= \p{Lu}\S* (?:\S+ )*\p{Ll}{2})|^[^.]{2,40} \p{Lu}{1,3}\.(?= )/u;

function isName(piece: string): boolean {
  const words = piece.split(' ');
  const fits = (word: string): boolean =>
    /^(?:\p{Ll}{1,3}['’-]?)?\p{Lu}/u.test(word) || PARTICLE.test(word) || /^(?:of|for|on|the)$/.test(word);
  return words.length <= 7 && words.every(fits);
}

/** Reads "Quill, M., & Tarn, O.", "Quill M, Tarn O.", "Mara Quill and Owen Tarn." and "Quill, Mara, and Owen Tarn.". */
export function bylineOf(entry: string): Byline {
  const start = entry.slice(0, MAX_LENGTH);
  const list = start.slice(0, END.exec(start)?.index);
  const names: string[] = [];
  let [initial, length, from, awaitsGiven] = ['', 0, 0, false];
  for (const { index, 0: separator } of [...list.matchAll(SEPARATOR), { index: list.length, 0: '' }]) {
    const whole = list.slice(from, index).trim();
    // "Quill M. Tides Of The North" has the shape of "Erik F. Tjong Kim Sang", but no further name follows it.
    const mayHoldTitle = separator === '' && /^[^.]{2,} \p{Lu}{1,3}\. \p{Lu}\p{L}+ /u.test(whole);
    const head = isName(whole) && !mayHoldTitle ? undefined : BEFORE_TITLE.exec(whole)?.[0];
    const piece = (head ?? whole).trim();
    const isSuffix = /^(?:[JS]r\.?|I{2,3}|)$/.test(piece);
    const isTurned = names.length === 1 && /^\p{L}+(?: \p{Lu}\.?)*$/u.test(piece) && !/^,\s*$/.test(separator);
    const isGiven =
      awaitsGiven && !isSuffix && (INITIALS.test(piece) || (isTurned && /,\s*$/.test(list.slice(0, from))));
    if (isGiven) {
      if (names.length === 1) initial = piece[0]!;
      awaitsGiven = false;
    } else if (!isSuffix) {
      // Where an entry has no title, the journal follows the names: "M. Quill, Phys. Rev." or "M. Quill, J. Am. Chem.".
      const mayBeJournal = separator === '' && /^\p{Lu}\./u.test(names[0] ?? '') && /,\s*$/.test(list.slice(0, from));
      const isJournal =
        mayBeJournal && (!/^\p{Lu}\./u.test(piece) || /^\. \p{Lu}\p{Ll}{1,7}\./u.test(start.slice(index)));
      if (isJournal || (!isName(piece) && names.length > 0)) break;
      names.push(piece);
      awaitsGiven = !/\p{Lu}\.|\s\p{Lu}{1,3}$/u.test(piece);
      if (names.length === 1)
        initial = /^(\p{Lu})\S* .*\p{Ll}$|\s(\p{Lu})\p{Lu}{0,2}\.?$/u.exec(piece)?.slice(1).join('') ?? '';
    }
    length = from + piece.length;
    from = index + separator.length;
    if (head) break;
  }
  const isCut = /^[\s,.;]*(?:et\.? al\b|(?:and )?others)/.test(start.slice(length));
  return { names, surnames: names.map(surnameOf), initial, isCut, length };
}
