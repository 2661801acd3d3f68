// The query reductions of Cohan and Goharian (2017), section 3.1.1.
import type { AnalysedCitance, Vocabulary } from '../../text/analysis.ts';
import { withoutMarkers } from '../../text/markers.ts';
import { nounPhrases } from '../../text/tags.ts';
import { frequencyOf } from '../../text/term-index.ts';
import { allTokens, words } from '../../text/tokens.ts';
import { lexiconTerm } from '../features/lexicon-terms.ts';
import { phraseIndex, phrasesIn } from './phrases.ts';
import { wordsOf, type Query, type Rewrite } from './ranker.ts';
import type { RetrievalParams } from './retrieval.ts';

export interface PhraseParams {
  phraseWords: number;
}

/** Ontologies have longer names, but citances do not spell them out. */
const LONGEST_CONCEPT = 6;

function textOf({ text, markers }: AnalysedCitance, { removeMarkers }: RetrievalParams): string {
  return removeMarkers ? withoutMarkers(text, markers) : text;
}

/** Each kept stretch of the citance is searched for word by word, and by its phrases. */
function queryOf(kept: readonly string[], { wordIds }: Vocabulary, { phraseWords }: PhraseParams): Query {
  const idsOf = (text: string): number[] => words(text).flatMap((word) => wordIds.get(word) ?? []);
  return kept.flatMap((text) => phrasesIn(idsOf(text), phraseWords));
}

/** QR-NP keeps the noun phrases. */
export const keepNounPhrases: Rewrite<PhraseParams> = ({ topic, params, env }) => {
  const tag = env.tagger();
  return (citance) => queryOf(nounPhrases(tag(textOf(citance, params))), topic.vocabulary, params);
};

/**
 * QR-KW keeps the phrases that are rare in the cited paper. The paper gives a threshold of 2.2 with neither a base nor a
 * direction; we read it as a lower bound on ln(passages / passages with the phrase).
 */
export const keepKeyPhrases: Rewrite<PhraseParams & { minIdf: number }> = ({ topic, passages, params }) => {
  const { index, termOf } = phraseIndex(passages, topic.vocabulary, params.phraseWords);
  return (citance) =>
    phrasesIn(wordsOf(citance, params), params.phraseWords).filter((phrase) => {
      const term = termOf(phrase);
      return term !== undefined && Math.log(passages.list.length / frequencyOf(index, term)) >= params.minIdf;
    });
};

/** QR-Domain keeps the names of the lexicon's concepts, taking the longest at each place from left to right. */
export const keepConcepts: Rewrite<PhraseParams> = ({ topic, params, env }) => {
  const lexicon = env.lexicon();
  return (citance) => {
    const all = allTokens(textOf(citance, params)).map(({ word }) => word);
    const kept: string[] = [];
    for (let first = 0; first < all.length;) {
      const name = all.slice(first, first + LONGEST_CONCEPT);
      while (name.length > 0 && lexiconTerm(lexicon, name) === null) name.pop();
      kept.push(name.join(' '));
      first += name.length || 1;
    }
    return queryOf(kept, topic.vocabulary, params);
  };
};
