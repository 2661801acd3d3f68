import type { Choice } from '../../model/recipe.ts';
import type { LabelledTopic } from '../../model/topic.ts';
import type { Link } from '../../summaries/evidence.ts';
import type { Line } from '../../summaries/lines.ts';
import { analyseTopic } from '../../text/analysis.ts';
import { rankedSentences } from '../context/selection.ts';
import type { Env } from '../method.ts';
import { modelFor, type RankedProposal, type Weights } from '../pipeline.ts';
import { resolve } from '../recipe.ts';
import type { SummaryInput } from './summarizer.ts';

/** Seven citances in ten have a cited sentence among the best ten. */
const RANKS_KEPT = 10;

type TopicText = Pick<LabelledTopic, 'paper' | 'citances'>;

export function proposedLinks({ paper }: TopicText, proposals: Iterable<RankedProposal>): Link[] {
  return Array.from(proposals, ({ citance: { source }, ranking, facet }) => ({
    citance: { id: source.id, citing: source.citing, text: source.text },
    sentences: ranking.chosen,
    facets: facet === null ? [] : [facet],
    confirmed: false,
    weight: 1,
    ranked: rankedSentences(paper, ranking, RANKS_KEPT),
  }));
}

/** It sees the topic's text and the links that it is given, and neither answers nor reference summaries. */
export function summarize(choice: Choice, weights: Weights, topic: TopicText, input: SummaryInput, env: Env): Line[] {
  const { method, params } = resolve('summary', choice);
  return method.prepare(analyseTopic(topic), params, modelFor(method, weights), env)(input);
}
