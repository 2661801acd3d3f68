import { findMarkers, type Marker } from './markers.ts';

export interface MarkedCitance {
  text: string;
  /** The marker that came with it, which may be retyped or empty. */
  marker: string;
  markers: Marker[];
}

/** The author whom most citances name. Corpora seldom say who wrote the paper, but all its citances cite it. */
export function citedAuthor(citances: readonly Pick<MarkedCitance, 'markers'>[]): string | undefined {
  const authors = citances.flatMap(({ markers }) => [...new Set(markers.map(({ author }) => author))]).filter(Boolean);
  const mentions = Map.groupBy(authors, (author) => author);
  return [...mentions].sort(([, a], [, b]) => b.length - a.length)[0]?.[0];
}

/** The citance's markers that stand for the reference paper, by the marker that came with it or by the author. */
export function markersOfCited({ text, marker: given, markers }: MarkedCitance, cited: string | undefined): Marker[] {
  const number = /^\W*(\d{1,3})\W*$/.exec(given)?.[1];
  const author = findMarkers(given)[0]?.author || cited;
  return markers.filter((marker) =>
    marker.author === ''
      ? number !== undefined && text.slice(marker.start, marker.end).split(/\D+/).includes(number)
      : marker.author === author,
  );
}

/** Whether the text between two markers is more than what joins a list of them. */
export function saysSomething(stretch: string): boolean {
  return /\p{L}{2}/u.test(stretch.replace(/\band\b/g, ''));
}
