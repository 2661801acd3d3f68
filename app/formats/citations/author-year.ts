import { PARTICLES, surnameOf } from '../articles/authors.ts';
import { hasName, sameName, type ListedWork } from './listed-works.ts';

/** One way to read a citation by author and year, such as "Lee and Ray (2008, 2009a)". */
interface Reading {
  written: string;
  /** As written, perhaps with the capitalised words before the first. */
  names: string[];
  etAl: boolean;
  /** The last name alone, after "and": that is a citation only of a work by one author. */
  isTail: boolean;
}

/** In "For German, Lee and Ray (2008)" the names may begin at either capital, so there are two readings. */
export interface Citation {
  readings: Reading[];
  years: string[];
  /** The short name that it gives to a body, as in "(Estuary Board [EB], 2011)". */
  acronym: string;
}

// Every repetition is bounded, so that no text makes the search slow.
const WORD = String.raw`(?:\p{Ll}{1,3}['’-]|d[eu]|van)?\p{Lu}[\p{L}\p{M}\u00ad'’-]{1,30}`;
const INITIALS = String.raw`(?:\p{Lu}\.[ -]?){1,3}`;
const NAME =
  String.raw`(?:${INITIALS})?(?:(?:${PARTICLES}) ){0,3}${WORD}(?: (?:(?:${PARTICLES}) ){0,2}${WORD}){0,4}` +
  String.raw`(?:(?<=[JS]r)\.|, (?:[JS]r\.?|I{2,3})|,? (?:\p{Lu}\.){1,3}(?=,| \(| et| and| &))?`;
const AND = String.raw`,? (?:and|&|und|et|y|e|i|en|och|og|ve|ja|и) | ?[&/和] ?`;
const ET_AL = String.raw`,? ?e[tl]\.? ?a[l1]{1,2}(?:ii)?\.?|,? (?:and|&) (?:(?:his |her )?colleagues|others|co-?workers|collaborators|al\.)| u\. ?a\.| (?:et|[ey]) col[ls]?\.| и др\.| ?等人?`;
const YEAR = String.raw`(?:1[6-9]|20)\d\d(?:[a-h](?:, ?[a-h]\b){0,4})?(?![\p{L}\d])`;
const PAGES = String.raw`(?:(?:: ?|,? (?:pp?|S|ch|chap|[Ff]ig|[Tt]able|sec)\.? ?|, (?=\d{1,3}(?!\d)))[\divx]{1,4}(?:[–-]\d{1,4})?f{0,2}\.?(?:, \d{1,3}(?:[–-]\d{1,3})?(?!\d)){0,3})?`;
const CITATION = new RegExp(
  String.raw`(?<![\p{L}-])(?<names>${NAME}(?:[,;] ${NAME}){0,9}(?:(?:${AND})${NAME})?)(?: [\[(](?<acronym>\p{Lu}{2,8})[\])])?` +
    String.raw`(?<etAl>${ET_AL})?(?:['’]s?(?:(?: \p{Ll}{2,20}){1,3}(?= \())?)?[ ,.]{0,3}` +
    String.raw`(?:(?<open>[(\[（]) ?(?:(?:e\.g\.|see|cf\.),? )?)?(?:\[?\d{4}(?:\] |/))?` +
    String.raw`(?<years>${YEAR}(?:${PAGES}(?:[,;]|,? and| &|\) and \() ?${YEAR}){0,8}|['’]?\d\d[a-h]?(?=[\],;]))(?<close>[)\]）])?`,
  'gu',
);
const BETWEEN_NAMES = new RegExp(String.raw`${AND}|[,;] (?![JS]r\b|I{2,3}\b|(?:\p{Lu}\.){1,3}(?:,|$| and| &))`, 'gu');

/** "2009a, b: 12; 2010" as 2009a, 2009b and 2010. */
function yearsIn(written: string): string[] {
  let year = '';
  return [...written.matchAll(/(\d{4}|(?<=^['’]?)\d\d)([a-h]?)|(?<=, ?)([a-h])\b/g)].map(
    ([, digits, letter, alone]) => (year = digits ?? year) + (letter ?? alone!),
  );
}

/** The names that a paper's acronyms stand for. */
type Acronyms = ReadonlyMap<string, Reading[]>;

export function citationsIn(text: string, acronyms?: Acronyms): Citation[] {
  if (!/\d\d(?:\d\d|[a-h]?[\],;])/.test(text)) return [];
  return [...text.matchAll(CITATION)].map(({ 0: found, groups }) => {
    const { names: list = '', acronym = '', etAl, open, years = '', close } = groups!;
    const written = close && !open ? found.slice(0, -1) : found;
    const breaks = [...list.matchAll(BETWEEN_NAMES)];
    const starts = [0, ...breaks.map(({ 0: between, index }) => index + between.length)];
    const names = starts.map((start, index) => list.slice(start, breaks[index]?.index).replace(/['’]s?$|\u00ad/g, ''));
    const readings = starts.map((start, index) => ({
      written: written.slice(start),
      names: names.slice(index),
      etAl: etAl !== undefined,
      isTail: !etAl && index > 0 && index === breaks.length && !/^[,;] $/.test(breaks[index - 1]![0]),
    }));
    const inFull = names.length === 1 ? acronyms?.get(list) : undefined;
    readings.push(...(inFull ?? []).map((reading) => ({ ...reading, written })));
    return { readings, years: yearsIn(years), acronym };
  });
}

const acronymOf = (name: string): string => name.match(/(?<!\p{L})\p{Lu}(?=\p{Ll})/gu)?.join('') ?? '';

/** Whether a name in the text is the first author of a work. A body may be named in full in one place and short in the other. */
function isFirstAuthor(
  name: string,
  { names: [listed = ''], surnames: [surname = ''], text, length }: ListedWork,
): boolean {
  const short = acronymOf(text.slice(0, length));
  const cited = surnameOf(name);
  if (
    sameName(cited, surname) ||
    (cited.length > 3 && listed.split(/[ -]/).slice(0, -1).includes(cited) && text.startsWith(`${listed},`))
  )
    return true;
  if (/^\p{Lu}{2,8}$/u.test(cited))
    return (
      (cited.length > 2 && !text.slice(0, length).includes(',') && short.startsWith(cited)) ||
      cited === acronymOf(listed) ||
      new RegExp(`^[^.\\d]{0,90}[[(]${cited}[\\])]`).test(text)
    );
  return /^\p{Lu}{3,8}$/u.test(listed) && acronymOf(name).endsWith(listed);
}

/** From 0, where a reading cannot mean the work, upwards with each sign that it does. */
function fit({ names: [first = '', ...others], etAl, isTail }: Reading, work: ListedWork): number {
  const { surnames, isCut, letters } = work;
  if (!isFirstAuthor(first, work) || (isTail && surnames.length > 1)) return 0;
  const named = others.map(surnameOf);
  if (!named.every((name, index) => hasName(letters, name) || (isCut && index + 1 >= surnames.length))) return 0;
  // Of "M. A. Quill", "Mara Quill" or "Quill, M.", against those of the entry's first author.
  const initialsIn = (name: string): string =>
    name
      .replace(surnameOf(first), '')
      .match(/(?<!\p{Lu}{2})\p{Lu}/gu)
      ?.join('') ?? '';
  const second = work.names[1] === undefined ? -1 : work.text.indexOf(work.names[1], work.names[0]!.length);
  const [given, listed] = [initialsIn(first), initialsIn(work.text.slice(0, second < 0 ? work.length : second))];
  const signs = [
    etAl ? isCut || surnames.length > Math.max(2, others.length + 1) : !isCut && surnames.length === others.length + 1,
    named.every((name, index) => sameName(name, surnames[index + 1] ?? '')),
    given !== '' && listed.startsWith(given),
    given !== '' && listed === given,
  ];
  return 1 + signs.filter(Boolean).length;
}

/** A letter that only one side has is overlooked, but counts for less. */
function yearFit(written: string, { year }: ListedWork): number {
  if (written.length < 4) return written === year.slice(2) ? 1 : 0;
  return written === year ? 1 : written.slice(0, 4) === year.slice(0, 4) && written.length !== year.length ? 0.1 : 0;
}

/** The marker from the first author's name on, without capitalised words that merely stand before it. */
function markerOf({ written, names: [first = ''] }: Reading, { names: [listed = ''] }: ListedWork): string {
  const words = [...first.matchAll(/\S+/g)];
  const isName = (word: string): boolean =>
    word.endsWith('.') || listed.includes(word) || sameName(word, surnameOf(first));
  return written.slice(words.find(({ 0: word }) => isName(word))?.index ?? 0);
}

/**
 * The works that a citation means, each with its marker. For each year, the longest reading that fits any work counts,
 * and of its works those that fit best: so "Harris et al. (2015)" is not "Harris and D'Abramo (2015)" if both are listed.
 */
export function worksCited(citation: Citation, works: readonly ListedWork[]): Map<ListedWork, string> {
  const cited = new Map<ListedWork, string>();
  for (const year of citation.years) {
    const dated = works.filter((work) => yearFit(year, work) > 0);
    for (const reading of citation.readings) {
      const fits = dated.map((work) => fit(reading, work) * yearFit(year, work));
      const best = Math.max(0, ...fits);
      if (best === 0) continue;
      const equals = dated.filter((_, index) => fits[index] === best);
      // "2009" says nothing where there are 2009a and 2009b.
      if (equals.length === 1 || best >= 1) for (const work of equals) cited.set(work, markerOf(reading, work));
      break;
    }
  }
  return cited;
}

export function acronymsIn(texts: readonly string[]): Acronyms {
  const citations = texts.filter((text) => /[[(]\p{Lu}{2,8}[\])]/u.test(text)).flatMap((text) => citationsIn(text));
  return new Map(citations.flatMap(({ acronym, readings }) => (acronym ? [[acronym, readings]] : [])));
}
