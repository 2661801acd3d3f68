import search from 'approx-string-match';
import { commonest } from '../../text/commonest.ts';
import { folded } from '../../text/mend.ts';
import { words } from '../../text/tokens.ts';
import type { Details, Entry } from '../articles/article.ts';
import { surnameOf } from '../articles/authors.ts';

/** The share of a title's letters that may differ in an entry which names its first author, and in one that does not. */
const ERRORS_WITH_AUTHOR = 0.22;
const ERRORS_ALONE = 0.1;
/** A title of fewer letters may well be part of someone else's. */
const DISTINCTIVE_TITLE = 35;
const SHORTEST_TITLE = 8;
/** An entry with the right authors and year may quote the title from memory, with this share of its words. */
const SHARED_WORDS = 0.65;

/** Whether a name occurs in folded text. A long one may be misspelt or misread by a letter. */
export function hasName(letters: string, name: string): boolean {
  const wanted = folded(name);
  return wanted !== '' && (letters.includes(wanted) || (wanted.length > 4 && search(letters, wanted, 1).length > 0));
}

/** The year of an entry with its letter, such as "2009a", or empty. Page numbers and DOIs may look like years. */
export function yearOf({ label, text }: Entry): string {
  const years = `${label} ${text}`.match(/(?<![\d/–-]|\d\.|:\s?)(?:19|20)\d\d(?:[a-h]\b|(?![\d–]|-\d))/g);
  return years?.[0] ?? /(?:19|20)\d\d/.exec(text)?.[0] ?? '';
}

/** The surname of an entry's first author, in "Kogure, K.", "Kiyoshi Kogure." or "Kogure K". */
export function firstAuthorOf({ text }: Entry): string {
  return surnameOf(text.slice(0, 80).split(/[,;:(\d“"]| (?:and|&|et al)\b|(?<=\p{L}{2})\./u)[0]!);
}

/** Physics and medicine often list authors, journal and year, and no title. */
const lacksTitle = ({ text }: Entry): boolean => (text.match(/(?<!\S)\p{L}{4,}(?=\s)/gu) ?? []).length < 3;

/** From 0, for another work, to about 1. */
function likeness(entry: Entry, { title, authors, year, ids }: Details): number {
  const letters = folded(entry.text);
  const stated = entry.text.toLowerCase().split(/[\s,;()]+|doi:|doi\.org\/|\.(?=\s|$)/);
  if (ids.some((id) => stated.includes(id.toLowerCase()))) return 2;
  const surnames = authors.map(surnameOf);
  const byAuthor = hasName(letters.slice(0, 60), surnames[0] ?? '');
  const inYear = year !== '' && yearOf(entry).startsWith(year);
  const bonus = (byAuthor ? 0.05 : 0) + (inYear ? 0.02 : 0);
  // An entry may leave the subtitle out.
  const titles = [title, ...(byAuthor ? title.split(/:| – /, 1) : [])].map(folded);
  for (const [index, wanted] of titles.entries()) {
    if (wanted.length < (index > 0 || (!byAuthor && surnames.length > 0) ? DISTINCTIVE_TITLE : SHORTEST_TITLE))
      continue;
    const [match] = search(letters, wanted, Math.floor(wanted.length * (byAuthor ? ERRORS_WITH_AUTHOR : ERRORS_ALONE)));
    if (match) return 0.9 - 0.1 * index - match.errors / wanted.length + bonus;
  }
  if (!byAuthor || !inYear) return 0;
  const titleWords = words(title).map(folded);
  const shared = titleWords.filter((word) => letters.includes(word)).length / titleWords.length;
  const isParaphrase = shared >= SHARED_WORDS && surnames.slice(0, 3).every((name) => hasName(letters, name));
  return isParaphrase ? shared / 2 : lacksTitle(entry) ? 0.2 : 0;
}

/** The index of the entry that lists a work, or null. */
export function findEntry(bibliography: readonly Entry[], work: Details): number | null {
  const scores = bibliography.map((entry) => likeness(entry, work));
  const best = scores.reduce((most, score) => Math.max(most, score), 0);
  return best > 0 ? scores.indexOf(best) : null;
}

/** A first page often lacks the year, and corpus XML the authors too. The entries that list the work have both. */
export function completedFrom(entries: readonly Entry[], work: Details): Details {
  const usual = (read: (entry: Entry) => string): string[] => {
    const value = commonest(entries.map(read).filter(Boolean), (written) => written);
    return value === undefined ? [] : [value];
  };
  return {
    ...work,
    authors: work.authors.length > 0 ? work.authors : usual(firstAuthorOf),
    year: work.year || (usual((entry) => yearOf(entry).slice(0, 4))[0] ?? ''),
  };
}
