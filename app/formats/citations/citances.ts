import type { Citance } from '../../model/citance.ts';
import { cached } from '../../text/cached.ts';
import { commonest } from '../../text/commonest.ts';
import { findMarkers } from '../../text/markers.ts';
import { folded } from '../../text/mend.ts';
import { sentencesOfArticle, type Article, type Details } from '../articles/article.ts';
import { surnameOf } from '../articles/authors.ts';
import { citedNumbers } from '../articles/numbers.ts';
import { acronymsIn, citationsIn, worksCited } from './author-year.ts';
import { bestListed, completedFrom, findEntries } from './entries.ts';
import { allowsPart, namedMarker, numberedMarkers } from './labels.ts';
import { listedWorks, sameName, type ListedWork } from './listed-works.ts';

export type FoundCitance = Pick<Citance, 'sids' | 'text' | 'marker'>;

type MarkerFinder = (sentence: number) => string | undefined;

// A paper is searched once for each work that it cites, so what does not depend on the work is kept.
const textsOf = (article: Article): string[] => sentencesOfArticle(article).map(({ text }) => text);
const acronyms = cached((article: Article) => acronymsIn(textsOf(article)));
const numbered = cached((article: Article) => {
  const highest = article.bibliography.reduce((most, { label }) => Math.max(most, Number(label) || 0), 0);
  return numberedMarkers(textsOf(article), Math.max(highest, article.bibliography.length));
});

/** A supplement may number a list of its own from 1. For each sentence, whether the entry at `index` is within its reach. */
function inReachOf({ sections, bibliography }: Article, index: number): boolean[] {
  const namesakes = [...bibliography.keys()].filter((at) => bibliography[at]!.label === bibliography[index]!.label);
  const start = sections.findIndex(
    ({ number, title }) => /^(?:appendi|supplement|supporting)/i.test(title) || /^[A-H]/.test(number),
  );
  const end = sections.findIndex(({ title }) => /^(?:Footnotes|Captions|Table\b.*)$/.test(title));
  return sections.flatMap(({ kind, sentences }, at) => {
    const isSupplement = start >= 0 && at >= start && (end < 0 || at < end);
    return kind === 'title'
      ? []
      : sentences.map(() => namesakes.length === 1 || isSupplement === (index !== namesakes[0]));
  });
}

function byLabel(article: Article, index: number): MarkerFinder {
  const { label } = article.bibliography[index]!;
  if (!/^\d+$/.test(label)) {
    const texts = textsOf(article);
    return (sentence) => namedMarker(texts[sentence]!, label);
  }
  const isInReach = inReachOf(article, index);
  return (sentence) =>
    numbered(article)[sentence]!.find((marker) => isInReach[sentence] && citedNumbers(marker).includes(Number(label)));
}

/** The work as a bibliography would list it. Where one bare surname is all that is known, it may have other authors. */
function asListed({ authors, year }: Details): ListedWork {
  const [surnames, text] = [authors.map(surnameOf), authors.join(', ')];
  const isCut = authors.length === 1 && authors[0] === surnames[0];
  return {
    names: authors,
    surnames,
    initial: '',
    isCut,
    length: text.length,
    text,
    part: '',
    year,
    letters: folded(text),
  };
}

/**
 * The entry's spelling of the name, and its year, come first. Without an entry, one by the same author in the same year
 * shows that the marker means another work.
 */
function byAuthorAndYear(article: Article, work: Details, indexes: readonly number[]): MarkerFinder {
  const known = asListed(work);
  const own = indexes.map((index) => bestListed(article.bibliography[index]!, work).listed);
  const others = article.bibliography.flatMap((entry) => listedWorks(entry)).filter((listed) => !own.includes(listed));
  const isRival = ({ surnames, year }: ListedWork): boolean =>
    year.startsWith(known.year) && sameName(surnames[0] ?? '', known.surnames[0] ?? '');
  if (own.length === 0 && (known.year === '' || others.some(isRival))) return () => undefined;
  // The entry's names may have been misread, and the work's own are then the ones that the text uses.
  const misread = own.filter(({ surnames }) => !sameName(surnames[0] ?? '', known.surnames[0] ?? ''));
  const wanted =
    own.length === 0 ? [known] : [...own, ...misread.map(({ year }) => ({ ...known, year: year || known.year }))];
  const works = [...wanted, ...others];
  const [texts, years] = [textsOf(article), wanted.map(({ year }) => year.slice(2, 4)).filter(Boolean)];
  return (sentence) => {
    const text = texts[sentence]!;
    if (!years.some((year) => text.includes(year))) return undefined;
    const cited = citationsIn(text, acronyms(article)).flatMap((citation) => [...worksCited(citation, works)]);
    return cited.find(([one]) => wanted.includes(one))?.[1];
  };
}

/**
 * The sentences of a paper that cite a work. `indexes` are the work's entries in the bibliography, if it has any. A
 * table's rows say little, so they count only where no sentence cites the work.
 */
export function findCitances(article: Article, work: Details, indexes: readonly number[]): FoundCitance[] {
  const sentences = sentencesOfArticle(article);
  const entries = indexes.filter((index) => article.bibliography[index]);
  const finders = entries.map((index): MarkerFinder => {
    const entry = article.bibliography[index]!;
    const isLinked = sentences.some(({ links }) => links?.some((link) => link.entry === index));
    const find: MarkerFinder = isLinked
      ? (sentence) => sentences[sentence]!.links?.find((link) => link.entry === index)?.marker
      : byLabel(article, index);
    const { listed, score } = bestListed(entry, work);
    return (sentence) => {
      const marker = find(sentence);
      return marker !== undefined && allowsPart(marker, entry.label, score > 0 ? listed.part : '') ? marker : undefined;
    };
  });
  finders.push(byAuthorAndYear(article, work, entries));
  const found = sentences.flatMap(({ sid, text, table, links = [] }, sentence) => {
    const marker = finders.reduce<string | undefined>((first, find) => first ?? find(sentence), undefined);
    if (marker === undefined) return [];
    // Markup that gives these words to another entry knows better than we do.
    const stated = links.filter((link) => link.marker.includes(marker));
    if (stated.length > 0 && !links.some(({ entry }) => entries.includes(entry))) return [];
    return { citance: { sids: sid === null ? [] : [sid], text, marker }, table };
  });
  const inProse = found.filter(({ table }) => !table);
  return (inProse.length > 0 ? inProse : found).map(({ citance }) => citance);
}

/** Papers without bibliographies show whom they cite by the one author and year that most of them share. */
function sharedCitation(citing: readonly Article[], year: string): Pick<Details, 'authors' | 'year'> | null {
  const cited = citing.flatMap((article) => {
    const markers = sentencesOfArticle(article).flatMap(({ text }) => findMarkers(text));
    const named = markers.filter((marker) => marker.author && marker.year && marker.year.startsWith(year));
    return [...new Set(named.map((marker) => `${marker.author} ${marker.year}`))];
  });
  const papersOf = (key?: string): number => cited.filter((other) => other === key).length;
  const first = commonest(cited, (key) => key);
  const second = commonest(
    cited.filter((key) => key !== first),
    (key) => key,
  );
  if (!first || papersOf(first) < Math.max(2, citing.length / 2, papersOf(second) + 1)) return null;
  return { authors: [first.slice(0, 1).toUpperCase() + first.slice(1, -5)], year: first.slice(-4) };
}

/** Fills in the authors and the year of a work, where they are unknown, from the papers that cite it. */
export function completedDetails(work: Details, citing: readonly Article[]): Details {
  if (work.authors.length > 0 && work.year !== '') return work;
  const entries = citing.flatMap(({ bibliography }) => bibliography[findEntries(bibliography, work)[0] ?? -1] ?? []);
  if (entries.length > 0) return completedFrom(entries, work);
  const shared = sharedCitation(
    citing.filter(({ bibliography }) => bibliography.length === 0),
    work.year,
  );
  const agrees = work.authors.length === 0 || folded(work.authors[0]!).includes(folded(shared?.authors[0] ?? ''));
  return shared && agrees ? { ...work, ...shared, ...(work.authors.length > 0 && { authors: work.authors }) } : work;
}
