import { z } from 'zod';
import type { AnalysedTopic, Terms } from '../../text/analysis.ts';
import { cached } from '../../text/cached.ts';
import { buildIndex, type TermIndex } from '../../text/term-index.ts';
import type { Ranking } from '../method.ts';
import { bestIndexes, bestSentences } from './selection.ts';

/** The parameters of every method that treats the citance as a query. Extend it with the scorer's own. */
export const retrievalParams = z.object({
  top: z.int().min(1).max(50).default(2).describe('How many spans to propose'),
  spanSentences: z
    .int()
    .min(1)
    .max(3)
    .default(1)
    .describe('The most consecutive sentences that are scored as one span'),
  removeMarkers: z.boolean().default(true).describe('Leave citation markers out of the matching'),
});
export type RetrievalParams = z.infer<typeof retrievalParams>;

/** What is retrieved: the sentence at `first`, or a run of `size` sentences that begins there. */
interface Passage extends Terms {
  first: number;
  size: number;
}

export interface Passages {
  /** The single sentences in order, then the longer runs. */
  list: Passage[];
  /** Of their stems. */
  index: TermIndex;
}

function joined(parts: readonly Int32Array[]): Int32Array {
  return parts.length === 1 ? parts[0]! : Int32Array.from(parts.flatMap((part) => [...part]));
}

const indexed = cached((topic: AnalysedTopic, longest: number, removeMarkers: boolean): Passages => {
  const { sentences } = topic.paper;
  const terms = topic.sentences.map((sentence) => (removeMarkers ? sentence : sentence.withMarkers));
  const list: Passage[] = [];
  for (let size = 1; size <= longest; size++) {
    for (let first = 0; first + size <= sentences.length; first++) {
      if (sentences[first]!.section !== sentences[first + size - 1]!.section) continue;
      const run = terms.slice(first, first + size);
      list.push({
        first,
        size,
        words: joined(run.map(({ words }) => words)),
        stems: joined(run.map(({ stems }) => stems)),
      });
    }
  }
  if (longest === 1 && removeMarkers) return { list, index: topic.index };
  const stems = list.map((passage) => passage.stems);
  return { list, index: buildIndex(stems, topic.vocabulary.stems.length) };
});

/** Every run of consecutive sentences of one section, up to the longest allowed (Cohan and Goharian, section 3.1.1). */
export function passagesOf(topic: AnalysedTopic, { spanSentences, removeMarkers }: RetrievalParams): Passages {
  return indexed(topic, spanSentences, removeMarkers);
}

/**
 * Turns the passages' scores into a ranking of sentences, each of which takes the score of its best passage.
 * The paper merges two overlapping spans if the larger scores higher. We read that as: going down the ranking, a span
 * that overlaps a better one is dropped, so a larger span absorbs the smaller only where it outscores it.
 */
export function rankingOf({ paper }: AnalysedTopic, { list }: Passages, scored: Float64Array, top: number): Ranking {
  const { sentences } = paper;
  if (list.length === sentences.length) return { scores: scored, chosen: bestSentences(paper, scored, top) };

  const scores = new Float64Array(sentences.length).fill(-Infinity);
  const chosen: number[] = [];
  let taken = 0;
  for (const passage of bestIndexes(scored)) {
    const { first, size } = list[passage]!;
    const run = Array.from({ length: size }, (_, offset) => first + offset);
    for (const sentence of run) scores[sentence] = Math.max(scores[sentence]!, scored[passage]!);
    if (taken < top && run.every((sentence) => sentences[sentence]!.sid !== null && !chosen.includes(sentence))) {
      chosen.push(...run);
      taken++;
    }
  }
  return { scores, chosen };
}
