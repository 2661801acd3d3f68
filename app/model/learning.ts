// What is said of how models learn, and of the answers that they find doubtful.
import type { Outline } from './agreement.ts';

export const SKILLS = ['spans', 'facets'] as const;
export type Skill = (typeof SKILLS)[number];

/** How many of the latest answers a running tally covers. */
export const LATELY = 20;

/** Whether each model was right about one answer. */
export interface Bout {
  yours: boolean;
  starter: boolean;
}

export interface Contest {
  of: number;
  yours: number;
  starter: number;
  /** Chance alone could well have made the difference. */
  withinNoise: boolean;
}

export interface Course {
  all: Contest;
  lately: Contest;
  /** After so many answers, the share of the latest that each had right. */
  points: { answers: number; yours: number; starter: number }[];
}

/** Means over answers. Null where the model has not learnt that, or no answer says. */
export interface Marks {
  mrr: number | null;
  topFive: number | null;
  facets: number | null;
}

/** A version's marks on the answers in papers that neither it nor the starter has seen. */
export interface UnseenScore {
  papers: number;
  answers: number;
  own: Marks;
  starter: Marks;
}

export interface DoubtedAnswer {
  topic: string;
  citance: string;
  /** What data sets call the citance, and what screens do. */
  publicId: string;
  number: string;
  text: string;
  annotator: string;
  outline: Outline;
  /** The text of the first sentence that it picks. */
  picked: string | null;
  reasons: string[];
}
