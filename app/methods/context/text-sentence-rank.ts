// TextSentenceRank, as Klampfl, Rexha and Kern (2016) describe it in section 2.1.
import { powerMethod, undirectedGraph, type Edge, type Spread } from '../../learning/centrality.ts';
import type { AnalysedText, AnalysedTopic } from '../../text/analysis.ts';
import { cached } from '../../text/cached.ts';
import { withoutMarkers } from '../../text/markers.ts';
import { isNounOrAdjective, type Tagger } from '../../text/tags.ts';
import { buildIndex, intern } from '../../text/term-index.ts';
import { words } from '../../text/tokens.ts';
import { cosineSpread } from '../features/term-overlap.ts';
import { tfIdfSpace } from '../features/tf-idf.ts';

/** Words up to so many tokens apart are joined. */
const WINDOW = 3;

/** A noun or adjective of a sentence. */
export interface GraphWord {
  /** Its id in the topic's vocabulary. */
  word: number;
  /** Its place among the sentence's tokens, of which a hyphen is none. */
  place: number;
}

export const graphWords = cached(({ vocabulary }: AnalysedTopic, tag: Tagger, sentence: AnalysedText): GraphWord[] =>
  tag(withoutMarkers(sentence.text, sentence.markers))
    .filter(({ text }) => text !== '-')
    .flatMap((token, place) => {
      const word = isNounOrAdjective(token) ? vocabulary.wordIds.get(words(token.text)[0] ?? '') : undefined;
      return word === undefined ? [] : { word, place };
    }),
);

export interface JointGraph {
  /** The first nodes are the sentences, in the order given. The stems' nodes follow. */
  nodes: number;
  /** The node of each stem id that has one. */
  stemNodes: ReadonlyMap<number, number>;
  spread: Spread;
}

/**
 * One graph of sentences and words. The paper names its three kinds of edge but not their weights. We join two
 * sentences by their tf-idf cosine, two nearby words by 1 / distance, and a sentence to each of its words by 1.
 */
export function jointGraph(topic: AnalysedTopic, tag: Tagger, sentences: readonly AnalysedText[]): JointGraph {
  const stemNodes = new Map<number, number>();
  const edges: Edge[] = [];
  sentences.forEach((sentence, own) => {
    const found = graphWords(topic, tag, sentence).map(({ word, place }) => {
      const stem = topic.vocabulary.stemOf[word]!;
      if (!stemNodes.has(stem)) stemNodes.set(stem, sentences.length + stemNodes.size);
      return { node: stemNodes.get(stem)!, place };
    });
    for (const node of new Set(found.map(({ node }) => node))) edges.push([own, node, 1]);
    found.forEach(({ node, place }, at) => {
      for (const next of found.slice(at + 1, at + 1 + WINDOW)) {
        if (next.place - place <= WINDOW && next.node !== node) edges.push([node, next.node, 1 / (next.place - place)]);
      }
    });
  });
  const nodes = sentences.length + stemNodes.size;
  const { starts, targets, weights } = undirectedGraph(nodes, edges);

  const terms = new Map<number, number>();
  const documents = sentences.map(({ stems }) => stems.map((stem) => intern(terms, stem)));
  const betweenSentences = cosineSpread(tfIdfSpace(buildIndex(documents, terms.size)));
  const spread: Spread = (values, out) => {
    betweenSentences(values, out);
    for (let node = 0; node < nodes; node++) {
      const value = values[node]!;
      for (let at = starts[node]!; at < starts[node + 1]!; at++) out[targets[at]!]! += value * weights[at]!;
    }
  };
  return { nodes, stemNodes, spread };
}

export const paperGraph = cached((topic: AnalysedTopic, tag: Tagger) => jointGraph(topic, tag, topic.sentences));

/**
 * Each node's score by equation 1 with d = 0.85, scaled to add up to 1. Every edge of sentence `s` is first multiplied
 * by `boosts[s]`, as in equation 2, so that an edge between two sentences is multiplied for both.
 */
export function textSentenceRank({ nodes, spread }: JointGraph, boosts: ArrayLike<number> = []): Float64Array {
  const factors = new Float64Array(nodes).fill(1);
  factors.set(boosts);
  const scaled = new Float64Array(nodes);
  const boosted: Spread = (values, out) => {
    for (let node = 0; node < nodes; node++) scaled[node] = values[node]! * factors[node]!;
    spread(scaled, out);
    for (let node = 0; node < nodes; node++) out[node]! *= factors[node]!;
  };
  const outgoing = new Float64Array(nodes);
  boosted(new Float64Array(nodes).fill(1), outgoing);
  return powerMethod(outgoing, boosted);
}

/** The scores of the whole paper's nodes, whatever the citance. */
export const paperRanks = cached((topic: AnalysedTopic, tag: Tagger) => textSentenceRank(paperGraph(topic, tag)));
