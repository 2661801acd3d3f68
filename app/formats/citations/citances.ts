import type { Citance } from '../../model/citance.ts';
import { commonest } from '../../text/commonest.ts';
import { findMarkers } from '../../text/markers.ts';
import { folded } from '../../text/mend.ts';
import { sentencesOfArticle, type Article, type Details } from '../articles/article.ts';
import { labelFinder } from '../articles/labels.ts';
import { authorYearFinder } from './author-year.ts';
import { completedFrom, findEntry } from './entries.ts';

export type FoundCitance = Pick<Citance, 'sids' | 'text' | 'marker'>;

/** The sentences of a paper that cite a work. `index` is the work's entry in the bibliography, if it has one. */
export function findCitances(article: Article, work: Details, index: number | null): FoundCitance[] {
  const { bibliography } = article;
  const entry = bibliography[index ?? -1];
  const sentences = sentencesOfArticle(article);
  const linked = sentences.some(({ links }) => links?.some((link) => link.entry === index));
  const texts = sentences.map(({ text }) => text);
  const byLabel = labelFinder(linked ? '' : (entry?.label ?? ''), texts, bibliography.length);
  const byAuthor = authorYearFinder(work, entry, bibliography);
  return sentences.flatMap(({ sid, text, links = [] }) => {
    const link = links.find((other) => other.entry === index);
    // Markup that gives these words to another entry knows better than we do.
    const guess = link ? null : (byLabel(text) ?? byAuthor(text));
    const marker = link?.marker ?? (links.some((other) => guess && other.marker.includes(guess)) ? null : guess);
    return marker === null ? [] : { sids: sid === null ? [] : [sid], text, marker };
  });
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
  const entries = citing.flatMap(({ bibliography }) => bibliography[findEntry(bibliography, work) ?? -1] ?? []);
  if (entries.length > 0) return completedFrom(entries, work);
  const shared = sharedCitation(
    citing.filter(({ bibliography }) => bibliography.length === 0),
    work.year,
  );
  const agrees = work.authors.length === 0 || folded(work.authors[0]!).includes(folded(shared?.authors[0] ?? ''));
  return shared && agrees ? { ...work, ...shared, ...(work.authors.length > 0 && { authors: work.authors }) } : work;
}

/** Counts the papers that have a title in their bibliography, and not as their own. */
export function citersOf(articles: readonly Article[]): (title: string) => number {
  const papers = articles.map(({ title, bibliography }) => ({
    own: folded(title),
    list: folded(bibliography.map(({ text }) => text).join('')),
  }));
  return (title) => {
    const whole = folded(title);
    const start = whole.slice(0, 40);
    return start.length < 12 ? 0 : papers.filter(({ own, list }) => own !== whole && list.includes(start)).length;
  };
}

/** Of several papers, the index of the one whose title stands in most of the others' bibliographies, or null. */
export function mostCited(articles: readonly Article[]): number | null {
  const citers = citersOf(articles);
  const counts = articles.map(({ title }) => citers(title));
  const most = counts.reduce((best, count) => Math.max(best, count), 0);
  return most > 0 ? counts.indexOf(most) : null;
}
