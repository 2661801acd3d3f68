import type { Facet } from './facets.ts';
import type { Choices } from './questions.ts';

/** The id of the contextualizer that proposes what a run ranks. */
export const OUTSIDE = 'outside';

export interface RankedSentence {
  sid: number;
  score?: number;
  reason?: string;
}

/** What a model from elsewhere proposes for one citance. It is never anyone's answer. */
export interface OutsideProposal {
  /** The edition whose sentences are meant. */
  paper: string;
  /** Best first. The proposed sentences are among them. */
  ranking: RankedSentence[];
  sids: number[];
  facet: Facet | null;
  questions?: Choices;
}

/** By citance. */
export type OutsideProposals = ReadonlyMap<string, OutsideProposal>;
