import type { LineId, SummaryTarget } from '../../model/summary.ts';
import type { Link } from '../../summaries/evidence.ts';
import type { Line } from '../../summaries/lines.ts';
import type { AnalysedTopic } from '../../text/analysis.ts';
import type { Method } from '../method.ts';

export interface SummaryInput {
  links: readonly Link[];
  /** The most words that the summary may have. */
  words: number;
  target: SummaryTarget;
  pinned?: readonly LineId[];
  removed?: readonly LineId[];
}

export interface SummaryExample {
  topic: AnalysedTopic;
  /** By a contextualizer that never saw this paper's answers. */
  proposed: Link[];
  confirmed: Link[];
  references: Record<SummaryTarget, string[]>;
}

/** Gives whole sentences in the paper's order. */
export interface Summarizer<Params = unknown, Model = unknown> extends Method<
  SummaryInput,
  Line[],
  Params,
  Model,
  SummaryExample
> {
  /** Without this it ignores `links`, and nothing need be proposed for it. */
  readsLinks: boolean;
}
