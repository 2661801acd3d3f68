import type { Span } from './paper.ts';

/** How many sentences the annotator is offered at a time. */
export const CANDIDATES = 5;

/** A sentence that the annotator is offered for a citance. */
export interface Candidate {
  /** An index into the paper's sentences. */
  sentence: number;
  /** Why it is here, in short phrases, the strongest first. */
  reasons: string[];
  /** Where it shares words with the citance, as offsets into the paper's text. */
  matches: Span[];
  /** How many other citances of this paper were answered with it. */
  timesChosen: number;
}

/** A sentence in any list that the annotator picks from. */
export type Listed = Omit<Candidate, 'timesChosen'>;
