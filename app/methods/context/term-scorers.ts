import { cached } from '../../text/cached.ts';
import type { TermIndex } from '../../text/term-index.ts';
import { cosines, embed, tfIdfSpace } from '../features/tf-idf.ts';
import { bm25Scorer } from './bm25.ts';
import { phraseIndex } from './phrases.ts';
import type { PhraseParams } from './query-rewrites.ts';
import type { Scorer } from './ranker.ts';

const spaceOf = cached((index: TermIndex) => tfIdfSpace(index));

/** The vector space model: the cosine of (1 + ln tf) × idf vectors. */
export function cosineScorer(index: TermIndex): (terms: Int32Array) => Float64Array {
  const space = spaceOf(index);
  return (terms) => cosines(space, embed(space, terms));
}

const TERM_MODELS = { vsm: cosineScorer, bm25: bm25Scorer };

/** Matches the query's phrases exactly, each as one term of a retrieval model. */
export const matchPhrases: Scorer<PhraseParams & { scorer: keyof typeof TERM_MODELS }> = (search) => {
  const { topic, passages, params } = search;
  const { index, termOf } = phraseIndex(passages, topic.vocabulary, params.phraseWords);
  const score = TERM_MODELS[params.scorer](index);
  return (query) => score(Int32Array.from(query.flatMap((phrase) => termOf(phrase) ?? [])));
};

export const matchWords: Scorer = ({ topic, passages }) => {
  const score = cosineScorer(passages.index);
  return (query) => score(Int32Array.from(query.flat(), (word) => topic.vocabulary.stemOf[word]!));
};
