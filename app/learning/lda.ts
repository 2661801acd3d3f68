import { randomBelow, type Random } from './random.ts';

export interface LdaOptions {
  topics: number;
  /** The Dirichlet prior on a document's topics. */
  alpha: number;
  /** The Dirichlet prior on a topic's terms. */
  beta: number;
  /** Sweeps over all tokens. The first half lets the chain settle; the estimates average the second. */
  sweeps: number;
}

export interface TopicModel {
  topics: number;
  /** θ: p(topic | document), a row of `topics` numbers for each document. */
  documentTopics: Float64Array;
  /** φ: p(term | topic), a row of `topics` numbers for each term. */
  termTopics: Float64Array;
}

/**
 * Latent Dirichlet allocation by collapsed Gibbs sampling (Griffiths and Steyvers 2004).
 * A document lists its terms, which are numbers below `terms`.
 */
export function fitLda(
  documents: readonly ArrayLike<number>[],
  terms: number,
  { topics, alpha, beta, sweeps }: LdaOptions,
  random: Random,
): TopicModel {
  const inDocument = new Int32Array(documents.length * topics);
  const ofTerm = new Int32Array(terms * topics);
  const sizes = new Int32Array(topics);
  const count = (document: number, term: number, topic: number, change: number): void => {
    inDocument[document * topics + topic]! += change;
    ofTerm[term * topics + topic]! += change;
    sizes[topic]! += change;
  };
  const assigned = documents.map((tokens, document) =>
    Int32Array.from(tokens, (term) => {
      const topic = randomBelow(random, topics);
      count(document, term, topic, 1);
      return topic;
    }),
  );

  const cumulative = new Float64Array(topics);
  const draw = (document: number, term: number): number => {
    let total = 0;
    for (let topic = 0; topic < topics; topic++) {
      const termGivenTopic = (ofTerm[term * topics + topic]! + beta) / (sizes[topic]! + terms * beta);
      cumulative[topic] = total += termGivenTopic * (inDocument[document * topics + topic]! + alpha);
    }
    const point = random() * total;
    let topic = 0;
    while (topic < topics - 1 && cumulative[topic]! <= point) topic++;
    return topic;
  };

  const documentTopics = new Float64Array(inDocument.length);
  const termTopics = new Float64Array(ofTerm.length);
  const settling = Math.floor(sweeps / 2);
  for (let sweep = 0; sweep < sweeps; sweep++) {
    documents.forEach((tokens, document) => {
      const own = assigned[document]!;
      for (let at = 0; at < tokens.length; at++) {
        count(document, tokens[at]!, own[at]!, -1);
        own[at] = draw(document, tokens[at]!);
        count(document, tokens[at]!, own[at]!, 1);
      }
    });
    if (sweep < settling) continue;
    for (let cell = 0; cell < inDocument.length; cell++) documentTopics[cell]! += inDocument[cell]! + alpha;
    for (let cell = 0; cell < ofTerm.length; cell++) termTopics[cell]! += ofTerm[cell]! + beta;
  }

  const topicTotals = new Float64Array(topics);
  termTopics.forEach((sum, cell) => (topicTotals[cell % topics]! += sum));
  const documentTotal = (document: number) => (sweeps - settling) * (documents[document]!.length + topics * alpha);
  return {
    topics,
    documentTopics: documentTopics.map((sum, cell) => sum / documentTotal(Math.floor(cell / topics))),
    termTopics: termTopics.map((sum, cell) => sum / topicTotals[cell % topics]!),
  };
}

/** p(term | document): the sum over topics of p(term | topic) × p(topic | document). */
export function termProbability(model: TopicModel, term: number, document: number): number {
  const { topics, documentTopics, termTopics } = model;
  let sum = 0;
  for (let topic = 0; topic < topics; topic++) {
    sum += termTopics[term * topics + topic]! * documentTopics[document * topics + topic]!;
  }
  return sum;
}
