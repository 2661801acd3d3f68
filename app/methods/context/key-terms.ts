import type { KeyTerm } from '../../model/key-term.ts';
import type { AnalysedTopic } from '../../text/analysis.ts';
import type { Tagger } from '../../text/tags.ts';
import { graphWords, paperGraph, paperRanks } from './text-sentence-rank.ts';

const LONGEST_TERM = 3;

/** Each run of adjacent nouns and adjectives in the paper, as word ids. */
function wordRuns(topic: AnalysedTopic, tag: Tagger): number[][] {
  const runs: number[][] = [];
  for (const sentence of topic.sentences) {
    graphWords(topic, tag, sentence).forEach(({ word, place }, at, all) => {
      if (all[at - 1]?.place === place - 1) runs.at(-1)!.push(word);
      else runs.push([word]);
    });
  }
  return runs.filter((run) => run.length <= LONGEST_TERM);
}

/**
 * The paper's key terms by TextSentenceRank (Klampfl, Rexha and Kern, section 2.1), best first. That ranks single
 * words; we join adjacent ones into terms. A word passes its score to the terms that it stands in, in proportion to how
 * often it does, and a term is shown in its commonest spelling.
 */
export function keyTerms(topic: AnalysedTopic, tag: Tagger, count = 12): KeyTerm[] {
  const { words, stemOf } = topic.vocabulary;
  const [{ stemNodes }, ranks] = [paperGraph(topic, tag), paperRanks(topic, tag)];
  const runs = wordRuns(topic, tag);
  const uses = Map.groupBy(runs.flat(), (word) => stemOf[word]!);
  const scorePerUse = (word: number): number => ranks[stemNodes.get(stemOf[word]!)!]! / uses.get(stemOf[word]!)!.length;

  const terms = [...Map.groupBy(runs, (run) => run.map((word) => stemOf[word]).join()).values()].map((same) => {
    const spellings = Map.groupBy(same, (run) => run.map((word) => words[word]).join(' '));
    const [term] = [...spellings].reduce((best, other) => (other[1].length > best[1].length ? other : best));
    return { term, score: same.flat().reduce((sum, word) => sum + scorePerUse(word), 0) };
  });
  const best = terms.sort((a, b) => b.score - a.score).slice(0, count);
  return best.map(({ term, score }) => ({ term, score: score / best[0]!.score }));
}
