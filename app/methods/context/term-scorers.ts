import { tfIdfCosines } from '../features/term-overlap.ts';
import { bm25Scorer } from './bm25.ts';
import { phraseIndex } from './phrases.ts';
import type { PhraseParams } from './query-rewrites.ts';
import type { Scorer } from './ranker.ts';

/** The vector space model on single stems. */
export const matchWords: Scorer = ({ topic: { vocabulary }, passages }) => {
  return (query) =>
    tfIdfCosines(
      passages.index,
      Int32Array.from(query.flat(), (word) => vocabulary.stemOf[word]!),
    );
};

/** Matches the query's phrases exactly, each as one term of a retrieval model. */
export const matchPhrases: Scorer<PhraseParams & { scorer: 'vsm' | 'bm25' }> = ({ topic, passages, params }) => {
  const { index, termOf } = phraseIndex(passages, topic.vocabulary, params.phraseWords);
  const score = params.scorer === 'bm25' ? bm25Scorer(index) : (terms: Int32Array) => tfIdfCosines(index, terms);
  return (query) => score(Int32Array.from(query.flatMap((phrase) => termOf(phrase) ?? [])));
};
