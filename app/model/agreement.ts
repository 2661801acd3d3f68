import type { Answer, Judgement, Mode, Reuse } from './answer.ts';
import type { Facet } from './facets.ts';
import type { Choices } from './questions.ts';

/** How an answer came about. Files from elsewhere do not say what their annotators saw. */
export type Provenance = Mode | 'imported';

export const PROVENANCE_LABELS: Record<Provenance, string> = {
  blind: 'Blind',
  reveal: 'Answer, then reveal',
  assisted: 'Assisted',
  imported: 'Imported',
};

export function provenanceOf({ shown, beforeReveal }: Judgement): Provenance {
  if (typeof shown === 'string') return shown;
  return beforeReveal ? 'reveal' : 'assisted';
}

/** How many places of the ranking the annotator had on the screen, where that is known. */
export function depthOf({ shown }: Judgement): number | null {
  return typeof shown === 'string' ? null : (shown.depth ?? shown.candidates.length);
}

/** An answer by whole sentences, as annotators are compared. Both lists are sorted, and empty unless it has spans. */
export interface Outline {
  kind: Answer['kind'];
  sids: number[];
  facets: Facet[];
  questions?: Choices;
}

export interface ComparedAnswer extends Outline {
  annotator: string;
  mode: Provenance;
  reuse?: Reuse;
  /** What they were shown: the best candidate, and the sentences that one key would have taken. */
  proposal: { top: number | null; sids: number[] } | null;
  beforeReveal: Outline | null;
}

/** A citance with each annotator's present answer. */
export interface AgreementItem {
  topic: string;
  citance: string;
  text: string;
  answers: ComparedAnswer[];
  /** The sentence that blind answers are held against: what an annotator was, or would have been, offered first. */
  topProposal: number | null;
}

/** Places in `AgreementReport.items`: what lies behind a figure. */
export type Behind = number[];

export interface Figure {
  value: number | null;
  /** Why the value is null. */
  reason: string | null;
  /** Citances compared, or answers for a figure of sway. */
  n: number;
  /** The 95% interval. */
  interval: [number, number] | null;
  behind: Behind;
}

export const MEASURE_LABELS = {
  spanF1: 'Span F1, pooled',
  spanF1Pairwise: 'Span F1, pairwise',
  spanAlpha: 'Span alpha (MASI)',
  raw: 'Facet raw',
  kappa: 'Facet kappa',
  alpha: 'Facet alpha',
  ac1: 'Facet AC1',
};
export type Measure = keyof typeof MEASURE_LABELS;
export const MEASURES = Object.keys(MEASURE_LABELS) as Measure[];

export const LABEL_MEASURES = { raw: 'Raw', kappa: 'Kappa', alpha: 'Alpha', ac1: 'AC1' };
export type LabelFigures = Record<keyof typeof LABEL_MEASURES, Figure>;

/** Agreement within some of the answers. */
export interface Agreement {
  /** Pairs of answers with spans that were compared. */
  pairs: number;
  /** What the bootstrap drew. */
  resampled: 'topics' | 'citances';
  figures: Record<Measure, Figure>;
  /** By question. Answers without a span count too. */
  questions: Record<string, LabelFigures>;
}

export interface Habits {
  annotator: string;
  /** A citance stands under each facet that they gave it. */
  facets: { facet: Facet; behind: Behind }[];
  /** Likewise under each value of each question. */
  values: { question: string; value: string; behind: Behind }[];
  withSpans: Behind;
  noMatch: Behind;
  badCitance: Behind;
  /** Each completes a sentence that starts with the annotator's name. */
  warnings: string[];
}

export const SWAY_LABELS = {
  blind: 'Blind answers that hold the top proposal',
  assisted: 'Assisted answers that hold the top proposal',
  beforeReveal: 'Answers that held it before the reveal',
  afterReveal: 'Answers that hold it after the reveal',
  changed: 'Answers changed after the reveal',
};
export type Sway = Record<keyof typeof SWAY_LABELS, Figure>;

export interface AgreementReport {
  items: AgreementItem[];
  overall: Agreement;
  byTopic: (Agreement & { topic: string })[];
  byPair: (Agreement & { annotators: [string, string] })[];
  /** Only pairs of answers that were both given in the mode. */
  byMode: (Agreement & { mode: Provenance })[];
  /** Citances by the most annotators who chose one same sentence, the most first; 1 is no agreement. */
  partialAgreement: { annotators: number; behind: Behind }[];
  /** Citances with several answers, of which all or only some say "no match" or "bad citance". */
  withoutSpans: { all: Behind; some: Behind };
  /** Citances that only one annotator answered. */
  notComparable: Behind;
  annotators: Habits[];
  sway: Sway;
}

const decimals = (value: number): string => (value.toFixed(2) === '-0.00' ? 0 : value).toFixed(2);

/** Such as "0.31" and "[0.22, 0.40]". The interval is empty where there is none. */
export function figureParts({ value, interval }: Figure): [value: string, interval: string] {
  return [value === null ? 'undefined' : decimals(value), interval ? `[${interval.map(decimals).join(', ')}]` : ''];
}
