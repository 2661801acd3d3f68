// @ts-expect-error natural declares types only for its root, which loads every model and database client it has.
import stemmer from 'natural/lib/natural/stemmers/porter_stemmer.js';

const porter = stemmer as { stem: (word: string) => string };

/** Porter's rules backtrack, and nothing longer than this is a word. */
const MAX_WORD_LENGTH = 40;
/** Every suffix that a rule of Porter's takes off ends in one of these. */
const MAY_CHANGE = /(?:[seyi]|ed|ing|[aul]l|[eo]r|ion|ism|ic|[ae]nt|ou)$/;
const MAX_REMEMBERED = 200_000;
const remembered = new Map<string, string>();

/** The Porter stem of a lower-case word. Stemming costs more than all the rest of tokenising, hence the memory. */
export function stem(word: string): string {
  let found = remembered.get(word);
  if (found === undefined) {
    if (word.length > MAX_WORD_LENGTH || !MAY_CHANGE.test(word)) return word;
    if (remembered.size >= MAX_REMEMBERED) remembered.clear();
    remembered.set(word, (found = porter.stem(word)));
  }
  return found;
}
