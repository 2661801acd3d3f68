import type { Citance } from '../../app/model/citance.ts';
import type { Span } from '../../app/model/paper.ts';
import { findMarkers } from '../../app/text/markers.ts';

/** The most characters between a marker's first word and its year, as in "Name, Name and Name (2001". */
const REACH = 60;

/** Where the marker stands in the citance. Corpus files retype markers, so its first word and its year will do. */
export function markerPlace({ text, marker }: Pick<Citance, 'text' | 'marker'>): Span | null {
  const typed = marker.trim();
  if (!typed) return null;
  const exact = text.indexOf(typed);
  if (exact >= 0) {
    const end = exact + typed.length;
    // Some files give the year alone.
    const around = /^\W*\d{4}/.test(typed) && findMarkers(text).find((one) => one.start <= exact && end <= one.end);
    return around || { start: exact, end };
  }
  const name = /\p{Lu}\p{L}+/u.exec(typed)?.[0].slice(0, 5);
  const year = /\d{4}/.exec(typed)?.[0];
  const found = name && new RegExp(`${name}\\p{L}*(?:[^;]{0,${REACH}}?${year ?? '(?!)'}[a-z]?)?`, 'u').exec(text);
  return found ? { start: found.index, end: found.index + found[0].length } : null;
}
