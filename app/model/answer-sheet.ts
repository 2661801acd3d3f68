import { publicId } from './citance.ts';
import type { Facet } from './facets.ts';
import type { RankedSentence } from './outside-run.ts';
import type { Choices } from './questions.ts';
import type { LabelledTopic } from './topic.ts';

/** How a file names a citance. What it does not say is empty. */
export interface CitanceRow {
  topic: string;
  /** Its ids: the project's, and the one that it came with. */
  ids?: string[];
  citing: string;
  text: string;
  number: string;
}

/** One without sids is unanswered, or says "no match". */
export interface AnswerRow extends CitanceRow {
  sids: number[];
  facets: Facet[];
  ranking?: RankedSentence[];
  questions?: Choices;
  /** Such as "line 12". */
  place?: string;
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
  /** Where the papers are at hand: each topic's sentences, and all its citances. */
  topics?: { id: string; sids: number[]; citances: CitanceRow[] }[];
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
  return citances.map((citance) => {
    const { citing, text, listing } = citance;
    return { topic: id, ids: [citance.id, publicId(citance)], citing, text, number: listing.number };
  });
}
