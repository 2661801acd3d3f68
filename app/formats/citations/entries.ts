import search from 'approx-string-match';
import { cached } from '../../text/cached.ts';
import { commonest } from '../../text/commonest.ts';
import { folded } from '../../text/mend.ts';
import { words } from '../../text/tokens.ts';
import type { Details, Entry } from '../articles/article.ts';
import { surnameOf } from '../articles/authors.ts';
import { hasName, listedWorks, sameName, type ListedWork } from './listed-works.ts';

/** The share of a title's letters that may differ in an entry which names its first author, and in one that does not. */
const ERRORS_WITH_AUTHOR = 0.22;
const ERRORS_ALONE = 0.08;
/** A title of fewer letters may well be someone else's too. */
const DISTINCTIVE_TITLE = 35;
const SHORTEST_TITLE = 5;
/** An entry with the right authors and year may quote the title from memory, with this share of its words. */
const SHARED_WORDS = 0.65;
/** A preprint and its journal's version may lie so many years apart. */
const YEARS_APART = 2;
const BY_IDENTIFIER = 2;

/** A program often has the title and the authors of the paper that describes it. A vignette is such a paper. */
const SOFTWARE = /\b(?:package|software|module) version\b|\[(?:computer (?:software|program)|software|data ?set)\]/i;
/** Titles such as "Towing: Reply" repeat that of the work which they go with. */
const COMPANION =
  /\b(?:errat(?:um|a)|corrigend(?:um|a)|correction|comments?|reply|rejoinder|addendum|supplementary)\b/i;

/** What tells the parts of a series, or the versions of a system, apart. */
const numeralsIn = (text: string): string[] =>
  text.normalize('NFKC').match(/(?<![\p{L}\d])(?:[IVX]{2,4}|[IVX](?=[.:]|$))(?![\p{L}\d])|\d+/gu) ?? [];

const sought = cached(({ title, authors }: Details) => ({
  surnames: authors.map(surnameOf),
  // An entry may leave the subtitle out, or the name before it.
  titles: [title, ...(/:| – /.test(title) ? title.split(/:| – /, 2) : [])].map((text) => ({
    letters: folded(text),
    numerals: numeralsIn(text),
  })),
  words: words(title).map(folded),
  companion: COMPANION.exec(title)?.[0],
}));

/** Physics and medicine often list authors, journal and year, and no title. */
function lacksTitle({ text, length }: ListedWork): boolean {
  const rest = text
    .slice(length)
    .replace(/\S*(?:https?:|doi:)\S+|\b(?:preprint|press|submitted|edited|others|private)\b/gi, '');
  const isTitle = (piece: string): boolean =>
    (piece.match(/\p{L}{3,}/gu) ?? []).length > 3 &&
    !/^\s*in\b|Journal|Proceedings|Notices|Review|Letters|Transactions|Conference/.test(piece);
  return !/(?<!\S)\p{Ll}{5,}|["“]/u.test(rest) && !rest.split(/[.,;(]/).some(isTitle);
}

/** The places in the folded text where a title may begin or end. */
function edgesOf({ text, length }: ListedWork): number[] {
  let at = 0;
  const pieces = text.split(/[.,:;?!“”"‘()[\]]|['’](?!\p{L})| (?=[Ii]n |arXiv|(?:19|20)\d\d)|(?<=\d{4}[a-h]?) /u);
  return [0, folded(text.slice(0, length)).length, ...pieces.map((piece) => (at += folded(piece).length))];
}

/** How well an entry without a title has a work's authors, in their order: from 0 to 1. */
function sameAuthors(listed: ListedWork, { authors }: Details, surnames: readonly string[]): number {
  const shared = listed.surnames.slice(0, surnames.length);
  if (shared.length === 0 || !shared.every((name, index) => sameName(name, surnames[index]!))) return 0;
  const { initial } = listed;
  const given = authors[0]!.replace(surnames[0]!, '').match(/\p{Lu}/gu) ?? [];
  if (initial !== '' && given.length > 0 && !given.some((letter) => folded(letter) === folded(initial))) return 0;
  const agrees = listed.isCut ? surnames.length > shared.length : surnames.length === listed.surnames.length;
  // Of a work that is known by one bare surname, the other authors are unknown.
  return agrees ? 1 : given.length === 0 || listed.isCut || shared.length > 2 ? 0.5 : 0;
}

/** From 0, for another work, to about 1 by title, authors and year, and 2 by an identifier. */
export function likeness(listed: ListedWork, work: Details): number {
  const kinds = (['doi', 'pmid', 'arxiv'] as const).filter((kind) => listed[kind] && work[kind]);
  if (kinds.some((kind) => listed[kind] === work[kind])) return BY_IDENTIFIER;
  const { letters } = listed;
  const { surnames, titles, words: titleWords, companion } = sought(work);
  if (SOFTWARE.test(listed.text) && !letters.includes('vignette')) return 0;
  if (companion && !hasName(letters, companion) && !lacksTitle(listed)) return 0;
  const [first = ''] = surnames;
  const byAuthor =
    sameName(listed.surnames[0] ?? '', first) ||
    (first.length > 3 ? hasName(letters.slice(0, 40), first) : (listed.names[0] ?? '').split(' ').includes(first));
  const byAny =
    byAuthor ||
    (first.length > 3 && letters.includes(folded(first))) ||
    surnames.some((name) => listed.surnames.some((other) => sameName(name, other)));
  const apart = work.year && listed.year ? Math.abs(parseInt(work.year) - parseInt(listed.year)) : null;
  // With another identifier, or years later, only the very title shows that it is another version of the work.
  const isDoubted = kinds.length > 0 || (apart ?? 0) > YEARS_APART;
  // The work's authors may have been misread.
  const distinctive = apart !== null && apart <= 1 ? 25 : DISTINCTIVE_TITLE;
  const bonus = (byAuthor ? 0.05 : 0) + (apart === 0 ? 0.02 : 0);
  for (const [index, { letters: wanted, numerals }] of titles.entries()) {
    if (index > 0 && (!byAuthor || isDoubted)) break;
    const shortest = index > 0 ? 20 : byAny ? SHORTEST_TITLE : surnames.length > 0 ? distinctive : 12;
    if (wanted.length < shortest || (!byAny && surnames.length > 0 && isDoubted)) continue;
    // An author's thesis, or their paper of another year, often has nearly the same title.
    const isLikely = byAuthor && !isDoubted && (apart ?? 0) <= 1 && !/thesis|dissertation/i.test(listed.text);
    const share = isLikely && index === 0 ? ERRORS_WITH_AUTHOR : ERRORS_ALONE;
    const matches = search(letters, wanted, Math.floor(wanted.length * share));
    if (matches.length === 0) continue;
    const edges = edgesOf(listed);
    const isEdge = (at: number, errors: number): boolean =>
      edges.some((edge) => Math.abs(edge - at) <= Math.min(errors, 3));
    const isWhole = matches.some(({ start, end, errors }) => isEdge(start, errors) && isEdge(end, errors));
    const { errors } = matches[0]!;
    // A longer title that holds this one is another work, unless this one was read in part.
    if (!isWhole && (index > 0 || !byAuthor || isDoubted || wanted.length < DISTINCTIVE_TITLE)) continue;
    const own = numeralsIn(listed.text);
    if ((errors > 0 || !isWhole) && !numerals.every((numeral) => own.includes(numeral))) return 0;
    return 0.9 - (index > 0 ? 0.2 : 0) - (isWhole ? 0 : 0.2) - errors / wanted.length + bonus;
  }
  if (!byAuthor || apart !== 0 || isDoubted) return 0;
  const authorship = sameAuthors(listed, work, surnames);
  if (lacksTitle(listed)) return 0.2 * authorship;
  if (titleWords.length < 5) return 0;
  const shared = titleWords.filter((word) => letters.includes(word)).length / titleWords.length;
  const hasNumerals = titles[0]!.numerals.every((numeral) => numeralsIn(listed.text).includes(numeral));
  return authorship > 0 && hasNumerals && shared >= SHARED_WORDS ? shared / 2 : 0;
}

/** The work of an entry that is most like this one. */
export function bestListed(entry: Entry, work: Details): { listed: ListedWork; score: number } {
  return listedWorks(entry)
    .map((listed) => ({ listed, score: likeness(listed, work) }))
    .reduce((best, other) => (other.score > best.score ? other : best));
}

/** A match by authors and year alone scores no more than this, and counts only where it has no equal. */
export const BY_AUTHORS_ALONE = 0.2;

/** Of scored entries, those that list the work: the best, and any other that has its title or identifier as well. */
export function listingEntries(scored: readonly { index: number; score: number }[]): number[] {
  const [best, ...others] = scored.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
  if (!best || (best.score <= BY_AUTHORS_ALONE && others[0]?.score === best.score)) return [];
  return [best, ...others.filter(({ score }) => score >= 0.9)].map(({ index }) => index);
}

/** The indexes of the entries that list a work, the likeliest first. A preprint and its later version make two. */
export function findEntries(bibliography: readonly Entry[], work: Details): number[] {
  return listingEntries(bibliography.map((entry, index) => ({ index, score: bestListed(entry, work).score })));
}

/** A first page often lacks the year, and corpus XML the authors too. The entries that list the work have both. */
export function completedFrom(entries: readonly Entry[], work: Details): Details {
  if (work.authors.length > 0 && work.year !== '') return work;
  const listings = entries.map((entry) => bestListed(entry, work).listed);
  const usual = (read: (listed: ListedWork) => string | undefined): string[] => {
    const value = commonest(listings.map(read).filter(Boolean), (written) => written);
    return value === undefined ? [] : [value];
  };
  return {
    ...work,
    authors: work.authors.length > 0 ? work.authors : usual(({ surnames }) => surnames[0]),
    year: work.year || (usual(({ year }) => year.slice(0, 4))[0] ?? ''),
  };
}
