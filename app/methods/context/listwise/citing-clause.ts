import type { AnalysedCitance, AnalysedTopic } from '../../../text/analysis.ts';
import { cached } from '../../../text/cached.ts';
import { findMarkers, withoutMarkers, type Marker } from '../../../text/markers.ts';

/** The author whom most citances name. Corpora seldom say who wrote the paper, but all its citances cite it. */
const citedAuthor = cached(({ citances }: AnalysedTopic): string | undefined => {
  const authors = citances.flatMap(({ markers }) => [...new Set(markers.map(({ author }) => author))]).filter(Boolean);
  const mentions = Map.groupBy(authors, (author) => author);
  return [...mentions].sort(([, a], [, b]) => b.length - a.length)[0]?.[0];
});

/** The citance's markers that stand for the reference paper, by the marker that came with it or by the author. */
export function ownMarkers(topic: AnalysedTopic, { markers, source, text }: AnalysedCitance): Marker[] {
  const given = findMarkers(source.marker)[0];
  const number = /^\W*(\d{1,3})\W*$/.exec(source.marker)?.[1];
  const author = given?.author || citedAuthor(topic);
  return markers.filter((marker) =>
    marker.author === ''
      ? number !== undefined && text.slice(marker.start, marker.end).split(/\D+/).includes(number)
      : marker.author === author,
  );
}

/**
 * What a citance says of the reference paper rather than of other work: the text around the paper's marker, up to the
 * next markers that are not in the same list. With no such marker it is the whole citance.
 */
export function citingClause(topic: AnalysedTopic, citance: AnalysedCitance): string {
  const { markers } = citance;
  const text = withoutMarkers(citance.text, markers);
  const own = ownMarkers(topic, citance);
  if (own.length === 0) return text;
  const stretches = [0, ...markers.map(({ end }) => end)].map((start, at) => text.slice(start, markers[at]?.start));
  const saysSomething = (stretch: string): boolean => /\p{L}{2}/u.test(stretch.replace(/\band\b/g, ''));
  const kept = new Set<number>();
  for (const marker of own) {
    let before = markers.indexOf(marker);
    let after = before + 1;
    while (before > 0 && !saysSomething(stretches[before]!)) before--;
    while (after < markers.length && !saysSomething(stretches[after]!)) after++;
    kept.add(before).add(after);
  }
  return stretches.filter((_, at) => kept.has(at)).join(' ');
}
