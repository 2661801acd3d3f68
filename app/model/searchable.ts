import type { Span } from './paper.ts';

/** More would mark half the paper, and only slow the typing. */
const MOST_HITS = 999;

/** The form in which searches compare text: without case, accents, ligatures and soft hyphens. */
export function searchable(text: string): string {
  const plain = /^[ -~]*$/.test(text) ? text : text.normalize('NFKD').replace(/[\p{M}\u00ad]/gu, '');
  // Whether a sigma is final depends on where the typing has got to.
  return plain.toLowerCase().replaceAll('ς', 'σ');
}

export function wordsWanted(typed: string): string[] {
  return searchable(typed).split(/\s+/).filter(Boolean);
}

/** Searches a text without regard to case, accents and ligatures. */
export function searcher(text: string): (query: string) => Span[] {
  let folded = '';
  /** For each code unit of `folded`, where its character starts in `text`. */
  const origins: number[] = [];
  let offset = 0;
  for (const character of text) {
    folded += character < '\u0080' ? character.toLowerCase() : searchable(character);
    while (origins.length < folded.length) origins.push(offset);
    offset += character.length;
  }
  return (query) => {
    const wanted = searchable(query.trim());
    const hits: Span[] = [];
    for (let at = folded.indexOf(wanted); wanted && at >= 0 && hits.length < MOST_HITS;) {
      const last = origins[at + wanted.length - 1]!;
      at += wanted.length;
      hits.push({ start: origins[at - wanted.length]!, end: Math.max(origins[at] ?? text.length, last + 1) });
      at = folded.indexOf(wanted, at);
    }
    return hits;
  };
}
