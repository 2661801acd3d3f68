export interface KeyTerm {
  term: string;
  /** Relative to the best term's. */
  score: number;
}
