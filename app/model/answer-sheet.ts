import type { Facet } from './facets.ts';
import type { LabelledTopic } from './topic.ts';

/** How a file names a citance. */
export interface CitanceRow {
  topic: string;
  citing: string;
  text: string;
  number: string;
}

/** One without sids is unanswered, or says "no match". */
export interface AnswerRow extends CitanceRow {
  sids: number[];
  facets: Facet[];
}

/** One annotator's or one system's answers for a topic. They can be scored without its paper. */
export interface AnswerSheet {
  topic: string;
  rows: AnswerRow[];
  /** The cells as written, header first, if it is a CSV file that the official scorer can read. */
  table?: string[][];
}

/** Gold data, or a system's run. A run's summaries are of the kind `system`. */
export interface Submission {
  sheets: AnswerSheet[];
  summaries: { topic: string; kind: string; text: string }[];
}

export const SYSTEM_SUMMARY = 'system';

/** The official scorer crashes on a file that lacks one of these. */
export const OFFICIAL_COLUMNS = [
  'Reference Article',
  'Citing Article',
  'Citation Marker Offset',
  'Reference Offset',
  'Reference Text',
];

export function citanceRows({ id, citances }: Pick<LabelledTopic, 'id' | 'citances'>): CitanceRow[] {
  return citances.map(({ citing, text, listing }) => ({ topic: id, citing, text, number: listing.number }));
}
