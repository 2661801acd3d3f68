import type { Answer, Reuse } from '../../model/answer.ts';
import type { FacetScheme } from '../../model/facets.ts';
import type { Paper, PaperDraft } from '../../model/paper.ts';
import type { Choices } from '../../model/questions.ts';
import type { ReferenceSummary } from '../../model/summary.ts';
import type { Fingerprint } from '../jsonl/textless.ts';
import type { ListedCitance } from '../scisumm/citance-cells.ts';

export const PAPERS_FILE = 'papers.jsonl';
export const CITANCES_FILE = 'citances.jsonl';
export const SCHEME_FILE = 'scheme.json';
export const CORPUS_FILE = 'corpus.jsonl';
export const CLAIMS_FILE = /^claims(?:[-_](.+))?\.jsonl$/i;

/** Part of a sentence, counted in code points from its start, as Python counts. */
export interface Fragment {
  sid: number;
  start: number;
  end: number;
}

/** An answer by sentence numbers. */
export interface GivenAnswer {
  /** Empty if it names nobody. */
  annotator: string;
  answer: Answer['kind'];
  sids: number[];
  /** For those of the `sids` that are not meant whole. */
  fragments: Fragment[];
  /** Sentence numbers that the paper is known to lack. */
  unresolved: number[];
  facets: string[];
  questions?: Choices;
  reason: string;
  reuse?: Reuse | null;
  unsure: boolean;
  note: string;
}

export interface GivenCitance extends ListedCitance {
  /** The id that the file gives it. */
  id?: string;
  answers: GivenAnswer[];
  ruling: (GivenAnswer & { alsoValid: number[]; stale: boolean }) | null;
}

export interface GivenPaper {
  work: string;
  content: Paper | { draft: PaperDraft; fingerprints: Fingerprint[] };
  citances: GivenCitance[];
  summaries: ReferenceSummary[];
}

/** What a data set in either layout says, before it is compared with a project. Every sid in it is its paper's. */
export interface DataSet {
  /** The file that holds its citances. */
  file: string;
  papers: GivenPaper[];
  scheme?: FacetScheme;
}
