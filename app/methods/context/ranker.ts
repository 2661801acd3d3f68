import type { AnalysedCitance, AnalysedTopic } from '../../text/analysis.ts';
import type { Contextualizer, Env } from '../method.ts';
import { passagesOf, rankingOf, type Passages, type RetrievalParams } from './retrieval.ts';

/** Word ids of the topic's vocabulary, in order. */
export type Phrase = readonly number[];
/** What is searched for. A scorer that knows no phrases takes their words one by one. */
export type Query = readonly Phrase[];

/** What the stages of a ranker are prepared with. */
export interface Search<Params> {
  topic: AnalysedTopic;
  passages: Passages;
  params: Params & RetrievalParams;
  env: Env;
}

export type Rewrite<Params = unknown> = (search: Search<Params>) => (citance: AnalysedCitance) => Query;
/** Gives a score to each of the passages. */
export type Scorer<Params = unknown> = (search: Search<Params>) => (query: Query) => Float64Array;
/** What speaks for a sentence, in short phrases. */
export type Explainer<Params = unknown> = (search: Search<Params>, query: Query, sentence: number) => string[];

export function wordsOf(citance: AnalysedCitance, { removeMarkers }: RetrievalParams): number[] {
  return [...(removeMarkers ? citance : citance.withMarkers).words];
}

interface RankerParts<Params> extends Omit<Contextualizer<Params, null>, 'prepare'> {
  /** Without one, and wherever it leaves nothing, the query is every word of the citance. */
  rewrite?: Rewrite<NoInfer<Params>>;
  scorer: Scorer<NoInfer<Params>>;
  explainers?: Explainer<NoInfer<Params>>[];
}

/** A contextualizer that rewrites the citance as a query, scores the paper's passages and proposes the best. */
export function ranker<Params extends RetrievalParams>(parts: RankerParts<Params>): Contextualizer<Params, null> {
  const { rewrite, scorer, explainers = [], ...method } = parts;
  return {
    ...method,
    prepare(topic, params, _model, env) {
      const passages = passagesOf(topic, params);
      const search = { topic, passages, params, env };
      const [reduce, score] = [rewrite?.(search), scorer(search)];
      return ({ citance }) => {
        const reduced = reduce?.(citance) ?? [];
        const query = reduced.length > 0 ? reduced : wordsOf(citance, params).map((word) => [word]);
        return {
          ...rankingOf(topic, passages, score(query), params.top),
          reasons: (sentence) => explainers.flatMap((explain) => explain(search, query, sentence)),
        };
      };
    },
  };
}
