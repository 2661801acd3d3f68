import type { FacetScheme } from '../../model/facets.ts';
import type { Paper } from '../../model/paper.ts';
import { claimDrift, hedgeWords } from '../../summaries/claim-drift.ts';
import type { Link } from '../../summaries/evidence.ts';
import { sectionName, type Line } from '../../summaries/lines.ts';

/** A summary with all that a reader needs to trace it. */
export interface SummaryPage {
  paper: Paper;
  scheme: FacetScheme;
  lines: Line[];
  /** Of a summary that someone wrote. A reader is shown these, and not a list of its lines. */
  paragraphs?: string[];
  links: Link[];
  /** A sentence on how the summary was made. */
  origin: string;
}

export const LEGEND =
  'A citance is a passage of another paper that cites this one. Its link to a sentence is “confirmed” where a person ' +
  'made or checked it, and “proposed” where only a model did.';

export function bylineOf({ authors, year, work }: Paper): string {
  return [authors.join(', '), year, work].filter(Boolean).join(' · ');
}

/** Such as "Sentence 82, 3.1 Search". */
export function placeOf(paper: Paper, sentence: number): string {
  const { sid } = paper.sentences[sentence]!;
  return [sid === null ? 'Unnumbered sentence' : `Sentence ${sid}`, sectionName(paper, sentence)]
    .filter(Boolean)
    .join(', ');
}

export function driftNote(citance: string, cited: string): string | null {
  const hedges = claimDrift(citance, cited);
  return hedges && `Worth a look: the paper hedges (${hedgeWords(cited, hedges).join(', ')}) and the citance does not.`;
}
