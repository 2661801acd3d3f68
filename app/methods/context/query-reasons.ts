// What the retrieval methods can say for a sentence, beyond the words that it shares with the citance.
import type { Similarity } from '../features/word-similarity.ts';
import { queryLikelihood, topicModel, type TopicParams } from './language-models.ts';
import { phraseIndex, phrasesIn } from './phrases.ts';
import type { PhraseParams } from './query-rewrites.ts';
import type { Explainer, Search } from './ranker.ts';

export const samePhrase: Explainer<PhraseParams> = ({ topic, passages, params }, query, sentence) => {
  const { termOf } = phraseIndex(passages, topic.vocabulary, params.phraseWords);
  const own = new Set(phrasesIn([...passages.list[sentence]!.words], params.phraseWords).map(termOf));
  return query.some((phrase) => phrase.length > 1 && own.has(termOf(phrase))) ? ['same phrase'] : [];
};

/** Names the word of the sentence that counts most for a word of the query that the sentence lacks. */
export function standIn<Params>(
  relation: string,
  similarityOf: (search: Search<Params>) => Similarity,
): Explainer<Params> {
  return (search, query, sentence) => {
    const { words: spellings, stemOf } = search.topic.vocabulary;
    const { words, stems } = search.passages.list[sentence]!;
    const similarity = similarityOf(search);
    const wanted = new Set(query.flat().map((word) => stemOf[word]));
    let best = { weight: 0, reasons: [] as string[] };
    for (const word of query.flat().filter((word) => !stems.includes(stemOf[word]!))) {
      for (const other of words.filter((other) => !wanted.has(stemOf[other]))) {
        const weight = similarity(word).get(other) ?? 0;
        if (weight > best.weight)
          best = { weight, reasons: [`“${spellings[other]}” ${relation} “${spellings[word]}”`] };
      }
    }
    return best.reasons;
  };
}

/** The share of the paper that can be said to be on the citance's subject. */
const ON_SUBJECT = 0.1;

export const sameSubject: Explainer<TopicParams> = (search, query, sentence) => {
  const scores = queryLikelihood(topicModel)(search)(query);
  const asLikely = scores.filter((score) => score >= scores[sentence]!).length;
  return asLikely <= Math.ceil(ON_SUBJECT * scores.length) ? ['on the same subject'] : [];
};
