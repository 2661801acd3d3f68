import { z } from 'zod';
import { cosineCentrality, cosineCommunities } from '../../learning/similarity-graph.ts';
import type { BackgroundIdf } from '../../model/background-idf.ts';
import { stemsIn, type AnalysedTopic } from '../../text/analysis.ts';
import { cached } from '../../text/cached.ts';
import { withoutMarkers } from '../../text/markers.ts';
import { bestIndexes } from '../context/selection.ts';
import { sentencePriors } from '../features/sentence-priors.ts';
import { embed, mixedSpace } from '../features/tf-idf.ts';
import {
  citanceCandidates,
  drafted,
  MOST_SENTENCE_WORDS,
  paperCandidates,
  takeInTurns,
  type Candidate,
  type Draft,
} from './draft.ts';
import type { Summarizer } from './summarizer.ts';

const baseline = { params: z.object({}), readsLinks: false };

/** Takes sentences from the start of the paper up to the first that does not fit. */
function takeLead(topic: AnalysedTopic, draft: Draft): void {
  for (const line of paperCandidates(topic)) {
    if (!draft.allows(line)) continue;
    if (draft.fits(line)) draft.take(line);
    else if (line.words <= MOST_SENTENCE_WORDS) return;
  }
}

export const lead: Summarizer = {
  ...baseline,
  id: 'lead',
  label: 'Lead',
  description: 'The title, the abstract and what follows, up to the word limit.',
  source: 'The usual baseline of extractive summarization',
  prepare: (topic) => (input) => drafted(topic, input, (draft) => takeLead(topic, draft)),
};

export const lexRank: Summarizer = {
  ...baseline,
  id: 'lexrank',
  label: 'LexRank',
  description: 'The sentences that are most like the rest of the paper. It reads no citances.',
  source: 'Erkan and Radev (2004); a baseline of Cohan and Goharian (2017), table 12',
  needs: () => ['idf'],
  prepare(topic, _params, _model, env) {
    const lines = paperCandidates(topic);
    const ranked = bestIndexes(sentencePriors(topic, env.idf()).centrality!).map((index) => lines[index]!);
    return (input) => drafted(topic, input, (draft) => draft.fill(ranked));
  },
};

/** Clustering takes cubic time, so of more citing sentences than this only the most central take part. */
const MOST_CLUSTERED = 300;

/** The citances' sentences in clusters, the largest first, and in each the most central first. */
const citanceClusters = cached((topic: AnalysedTopic, idf: BackgroundIdf): Candidate[][] => {
  const space = mixedSpace(topic, idf);
  const byCentrality = <Node extends { vector: ReturnType<typeof embed> }>(nodes: Node[], most?: number): Node[] =>
    bestIndexes(cosineCentrality(nodes.map(({ vector }) => vector)), most).map((index) => nodes[index]!);
  const all = citanceCandidates(topic)
    .filter(({ prose }) => prose)
    .map((line) => ({ line, vector: embed(space, stemsIn(topic.vocabulary, withoutMarkers(line.text))) }));
  const nodes = byCentrality(all, MOST_CLUSTERED);
  return cosineCommunities(nodes.map(({ vector }) => vector))
    .sort((a, b) => b.length - a.length)
    .map((cluster) => byCentrality(cluster.map((index) => nodes[index]!)).map(({ line }) => line));
});

export const cLexRank: Summarizer = {
  ...baseline,
  id: 'clexrank',
  label: 'C-LexRank',
  description: 'Clusters the citances and quotes the most central of each cluster. Without citances it is LexRank.',
  source: 'Qazvinian and Radev (2008); a baseline of Cohan and Goharian (2017), table 12',
  needs: () => ['idf'],
  prepare(topic, params, model, env) {
    const clusters = citanceClusters(topic, env.idf());
    if (clusters.length === 0) return lexRank.prepare(topic, params, model, env);
    return (input) => drafted(topic, input, (draft) => takeInTurns(draft, clusters));
  },
};

function takeBySumBasic(topic: AnalysedTopic, draft: Draft): void {
  const total = topic.sentences.reduce((sum, { stems }) => sum + stems.length, 0);
  const chances = new Float64Array(topic.vocabulary.stems.length);
  for (const { stems } of topic.sentences) for (const stem of stems) chances[stem]! += 1 / total;
  let open = paperCandidates(topic);
  for (;;) {
    open = open.filter((line) => draft.wants(line));
    let best: { line: Candidate; highest: number; mean: number } | undefined;
    for (const line of open) {
      const { stems } = topic.sentences[line.place]!;
      let [highest, mean] = [0, 0];
      for (const stem of stems) {
        highest = Math.max(highest, chances[stem]!);
        mean += chances[stem]! / stems.length;
      }
      if (!best || (highest - best.highest || mean - best.mean) > 0) best = { line, highest, mean };
    }
    if (!best) return;
    draft.take(best.line);
    for (const stem of new Set(topic.sentences[best.line.place]!.stems)) chances[stem]! **= 2;
  }
}

export const sumBasic: Summarizer = {
  ...baseline,
  id: 'sumbasic',
  label: 'SumBasic',
  description:
    'Of the sentences with the commonest word, takes the one whose words are commonest, then squares their probabilities.',
  source: 'Vanderwende, Suzuki, Brockett and Nenkova (2007); a baseline of Cohan and Goharian (2017), table 12',
  prepare: (topic) => (input) => drafted(topic, input, (draft) => takeBySumBasic(topic, draft)),
};
