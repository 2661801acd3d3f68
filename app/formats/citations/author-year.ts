import search from 'approx-string-match';
import { folded } from '../../text/mend.ts';
import type { Details, Entry } from '../articles/article.ts';
import { surnameOf } from '../articles/authors.ts';
import { firstAuthorOf, hasName, yearOf } from './entries.ts';

/** A citation by author and year, such as "Lee and Ray (2008, 2009a)". */
interface Citation {
  written: string;
  names: string[];
  etAl: boolean;
  years: string[];
}

// Every repetition is bounded, so that no text makes the search slow.
const NAME = String.raw`(?:(?:[Vv][ao]n|[Dd]e[nrl]?|[Dd][aiu]|[Ll][ae]) ){0,2}\p{Lu}[\p{L}\u00ad'’-]{1,30}`;
const YEAR = String.raw`(?:19|20)\d\d(?:[a-h](?:, ?[a-h]\b){0,4})?(?![\p{L}\d])`;
const CITATION = new RegExp(
  String.raw`(?<![\p{L}-])(?<names>${NAME}(?:(?:, ${NAME}){0,9}?,? (?:and|&) ${NAME})?)` +
    String.raw`(?<etAl>,? ?e[tl]\.? ?a[l1]\.?| and (?:colleagues|others|co-?workers))?(?:['’]s?)?[ ,.]{0,3}` +
    String.raw`(?:(?<open>[(\[]) ?)?(?<years>${YEAR}(?:(?:[,;]| and|\) and \() ?${YEAR}){0,5}|['’]?\d\d[a-h]?(?=[\],;]))(?<close>[)\]])?`,
  'gu',
);

/** "2009a, b; 2010" as 2009a, 2009b and 2010. */
function yearsIn(written: string): string[] {
  let year = '';
  return [...written.matchAll(/(\d+)([a-h]?)|\b([a-h])\b/g)].map(
    ([, digits, letter, alone]) => (year = digits ?? year) + (letter ?? alone!),
  );
}

/** Each way to read each citation: in "For German, Lee and Ray (2008)" the names may begin at either capital. */
function citationsIn(text: string): Citation[] {
  if (!/\d\d/.test(text)) return [];
  return [...text.matchAll(CITATION)].flatMap(({ 0: found, groups }) => {
    const { names: list = '', etAl, open, years = '', close } = groups!;
    const written = close && !open ? found.slice(0, -1) : found;
    const names = list.split(/,? (?:and|&) |, /);
    // A list may also run into a citation of its own: "by Fox and Lee et al. (2008)".
    return names.slice(0, etAl || names.length === 1 ? undefined : -1).map((name, index) => ({
      written: written.slice(written.indexOf(name)),
      names: names.slice(index).map((other) => surnameOf(other.replace(/['’]s?$|\u00ad/g, ''))),
      etAl: etAl !== undefined,
      years: yearsIn(years),
    }));
  });
}

function sameName(a: string, b: string): boolean {
  const [short, long] = [folded(a), folded(b)].sort((x, y) => x.length - y.length) as [string, string];
  if (short === long) return short !== '';
  return (
    short.length > 4 && long.length - short.length <= 1 && short[0] === long[0] && search(short, long, 1).length > 0
  );
}

/**
 * Makes a function that finds, in a sentence, the author-year marker of a work. `entry` is the work's entry in the
 * paper's bibliography, where there is one: its spelling of the name and its year come first. Without one, an entry by
 * the same author in the same year shows that the marker means another work.
 */
export function authorYearFinder(
  work: Details,
  entry: Entry | undefined,
  bibliography: readonly Entry[],
): (sentence: string) => string | null {
  const surnames = work.authors.map(surnameOf);
  const firstNames = [...(entry ? [firstAuthorOf(entry)] : []), ...surnames.slice(0, 1)];
  const year = (entry && yearOf(entry)) || work.year;
  const authors = folded(entry?.text ?? surnames.join(''));
  const isFirstAuthor = (name: string): boolean => firstNames.some((first) => sameName(first, name));
  const rivals = bibliography
    .filter(
      (other) => other !== entry && yearOf(other).startsWith(year.slice(0, 4)) && isFirstAuthor(firstAuthorOf(other)),
    )
    .map(yearOf);
  const isYear = (written: string): boolean =>
    written.length < 4
      ? written === year.slice(2)
      : written === year || (rivals.length === 0 && written.slice(0, 4) === year.slice(0, 4));
  const fits = ({ names: [first = '', ...others], etAl, years }: Citation): boolean => {
    if (!isFirstAuthor(first) || !years.some(isYear)) return false;
    // With one surname and no entry, the other authors are unknown.
    if ((entry ?? surnames[1]) && !others.every((name) => hasName(authors, name))) return false;
    if (!entry) return rivals.length === 0;
    if (!rivals.includes(year) || surnames.length === 0) return true;
    return etAl ? surnames.length > 2 : surnames.length === others.length + 1;
  };
  return (sentence) => (year === '' ? null : (citationsIn(sentence).find(fits)?.written ?? null));
}
