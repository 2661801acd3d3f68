import type { Vocabulary } from '../../text/analysis.ts';
import { cached } from '../../text/cached.ts';
import { buildIndex, intern, type TermIndex } from '../../text/term-index.ts';
import type { Phrase } from './ranker.ts';
import type { Passages } from './retrieval.ts';

/** Every run of one to `longest` consecutive words. */
export function phrasesIn(words: readonly number[], longest: number): Phrase[] {
  return words.flatMap((_, first) =>
    Array.from({ length: Math.min(longest, words.length - first) }, (_, more) => words.slice(first, first + more + 1)),
  );
}

/** Postings in which a phrase is a term. Phrases are compared by their stems, with stop words left out. */
export interface PhraseIndex {
  index: TermIndex;
  /** Undefined if no passage has the phrase. */
  termOf: (phrase: Phrase) => number | undefined;
}

export const phraseIndex = cached(({ list }: Passages, { stemOf }: Vocabulary, longest: number): PhraseIndex => {
  const ids = new Map<string, number>();
  const keyOf = (phrase: Phrase): string => phrase.map((word) => stemOf[word]).join();
  const documents = list.map(({ words }) =>
    Int32Array.from(phrasesIn([...words], longest), (phrase) => intern(ids, keyOf(phrase))),
  );
  return { index: buildIndex(documents, ids.size), termOf: (phrase) => ids.get(keyOf(phrase)) };
});
