import { rougeStem } from './rouge-stemmer.ts';
import { SMART_STOP_WORDS } from './smart-stop-words.ts';

/** ROUGE-1.5.5's flags `-m` and `-s`. */
export interface RougeFlags {
  stem: boolean;
  dropStopWords: boolean;
}

/** The shared task's flags. */
const OFFICIAL_FLAGS: RougeFlags = { stem: true, dropStopWords: true };

/** No word is this long, and stemming a run of thousands of letters would be slow. */
const LONGEST_STEMMED = 100;

/** The words that ROUGE counts: runs of ASCII letters and digits, in lower case. Stop words go before stemming. */
export function rougeTokens(text: string, { stem, dropStopWords }: RougeFlags = OFFICIAL_FLAGS): string[] {
  return (text.match(/[A-Za-z0-9]+/g) ?? [])
    .map((word) => word.toLowerCase())
    .filter((word) => !dropStopWords || !SMART_STOP_WORDS.has(word))
    .map((word) => (stem && word.length <= LONGEST_STEMMED ? rougeStem(word) : word));
}
