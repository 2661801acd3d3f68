import type { Lexicon } from '../../model/lexicon.ts';
import { stem } from '../../text/stem.ts';

/** English endings, each with what stands in its place in a dictionary. */
const INFLECTIONS = [
  ['', ''],
  ['s', ''],
  ['es', ''],
  ['ies', 'y'],
  ['ed', 'e'],
  ['ed', ''],
  ['ing', 'e'],
  ['ing', ''],
] as const;

/** The lexicon's term for a run of lower-case words, the last of which may be inflected; null if it has none. */
export function lexiconTerm({ conceptsOf }: Lexicon, words: readonly string[]): string | null {
  const last = words.at(-1) ?? '';
  for (const [ending, plain] of INFLECTIONS) {
    if (!last.endsWith(ending)) continue;
    const base = last.slice(0, last.length - ending.length) + plain;
    const term = words.with(-1, base).join(' ');
    // Comparing stems keeps "string" from being read as a form of "str".
    if (conceptsOf.has(term) && stem(base) === stem(last)) return term;
  }
  return null;
}
