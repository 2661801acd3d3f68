import type { Facet } from './facets.ts';

export const USUAL_DEPTH = 20;

/** A line of `proposals.jsonl`: what was proposed for one citance. */
export interface RankedLine {
  topic: string;
  /** The citance's id. */
  citance: string;
  number: string;
  citing: string;
  text: string;
  /** Best first. */
  ranking: { sid: number; score: number }[];
  /** The proposed sentences. */
  sids: number[];
  facet: Facet | null;
}
