import type { Answer } from './answer.ts';
import type { Citance } from './citance.ts';
import type { Paper } from './paper.ts';
import type { Revision } from './revision.ts';
import type { ReferenceSummary } from './summary.ts';

/** A reference paper with its citances and all that people have said about them. */
export interface Topic {
  /** The reference paper's work. */
  id: string;
  paper: Paper;
  /** In reading order, repaired, without the rejected ones. */
  citances: Citance[];
  /** Every revision, oldest first, with spans carried over to `paper` and authors under their joined names. */
  judgements: Revision<'judgement'>[];
  rulings: Revision<'ruling'>[];
  /** Ids of the judgements and rulings whose spans did not carry over exactly, or whose citance has changed. */
  doubtful: string[];
  /** Ids of the citances whose text, or whose rejection, people differ on. */
  disputed: string[];
  summaries: ReferenceSummary[];
}

/** An answer that a person confirmed. The labels of one citance have a total weight of 1. */
export interface Label {
  citance: string;
  annotator: string;
  answer: Answer;
  weight: number;
  source: 'judgement' | 'ruling';
  /** The revision that it comes from. */
  revision: string;
}

/** What training, scoring and export see of a topic. Labels are in the order of the citances. */
export interface LabelledTopic extends Pick<Topic, 'id' | 'paper' | 'citances' | 'summaries'> {
  labels: Label[];
}

/** What a citance's gold rests on, or why it has none. */
export type GoldBasis = 'ruling' | 'stale ruling' | 'unanimous' | 'single answer' | 'open' | 'unanswered';
