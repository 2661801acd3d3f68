import type { AnalysedCitance, AnalysedTopic } from '../../../text/analysis.ts';
import { cached } from '../../../text/cached.ts';
import { withoutMarkers, type Marker } from '../../../text/markers.ts';
import { citedAuthor, markersOfCited, saysSomething } from '../../../text/own-markers.ts';

const authorOf = cached(({ citances }: AnalysedTopic) => citedAuthor(citances));

export function ownMarkers(topic: AnalysedTopic, { markers, source, text }: AnalysedCitance): Marker[] {
  return markersOfCited({ text, markers, marker: source.marker }, authorOf(topic));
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
