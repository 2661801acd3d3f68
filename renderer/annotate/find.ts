import type { Span } from '../../app/model/paper.ts';

/** More would mark half the paper, and only slow the typing. */
const MOST_HITS = 999;

function fold(character: string): string {
  return character < '\u0080'
    ? character.toLowerCase()
    : character
        .normalize('NFKD')
        .replace(/[\p{M}\u00ad]/gu, '')
        .toLowerCase();
}

/** Searches a text without regard to case, accents and ligatures. */
export function searcher(text: string): (query: string) => Span[] {
  let folded = '';
  /** For each code unit of `folded`, where its character starts in `text`. */
  const origins: number[] = [];
  let offset = 0;
  for (const character of text) {
    folded += fold(character);
    while (origins.length < folded.length) origins.push(offset);
    offset += character.length;
  }
  return (query) => {
    const wanted = [...query.trim()].map(fold).join('');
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
