import { z } from 'zod';
import type { AgreementReport, Outline, Provenance } from '../model/agreement.ts';
import { modeSchema, rulingSchema, type Judgement, type Mode, type Ruling } from '../model/answer.ts';
import type { Citance } from '../model/citance.ts';
import type { Disagreement } from '../model/disagreement.ts';
import { schemeSchema } from '../model/scheme-schema.ts';
import type { AnswerCounts } from './corpus.ts';
import { chosenPath, request, type Written } from './request.ts';

export interface AnnotatorRow {
  name: string;
  /** Other spellings that were joined to this name. */
  spellings: string[];
  mode: Mode;
  answered: number;
  /** In the topics that they were handed or have begun. */
  citances: number;
  /** How many topics they were handed in each mode. */
  handedOut: Partial<Record<Mode, number>>;
  unsure: number;
  /** The median over their timed citances, corrections included. */
  secondsPerCitance: number | null;
  given: Partial<Record<Provenance, number>>;
}

/** How far a topic is from gold. Its citances are `gold`, `open` or unanswered; stale rulings count as gold. */
export interface GoldRow {
  topic: string;
  title: string;
  citances: number;
  gold: number;
  open: number;
  stale: number;
}

/** Differing versions of one thing, for a person to choose between. */
export interface Fork {
  kind: 'judgement' | 'repair' | 'edition' | 'guidelines' | 'scheme';
  topic: string;
  subject: string;
  /** What differs, such as "Citance 7 of C02-1025". */
  title: string;
  /** The citance, where the versions are answers. */
  text: string;
  versions: ForkVersion[];
}

export interface ForkVersion {
  id: string;
  author: string;
  at: string | null;
  outline: Outline | null;
  text: string;
  /** What keeping it means, where that needs saying. */
  effect?: string;
}

/** Outside assisted mode this holds only the present annotator's own row and forks, and no counts of gold. */
export interface TeamOverview {
  isBatch: boolean;
  annotators: AnnotatorRow[];
  forks: Fork[];
  topics: GoldRow[];
}

export interface ShareReport extends Pick<Written, 'warnings'> {
  batch: { for: string | null; mode: Mode } | null;
  topics: number;
  citances: number;
  pdfs: number;
  /** PDFs that were moved or changed since they were located. */
  missingPdfs: string[];
}

/** What a merge adds. */
export interface MergeReport {
  /** Rows of any kind; none means that the project holds all of it already. */
  rows: number;
  topics: number;
  citances: number;
  pdfs: number;
  rulings: number;
  annotators: AnswerCounts[];
  /** Which of the project's guidelines and facet scheme it changes. */
  settings: ('guidelines' | 'scheme')[];
  /** New forks to be settled, and rulings whose inputs it changes. */
  forks: number;
  stale: number;
  /** Every change of meaning, a sentence each: repairs, rejections, modes, guidelines, rulings that are flagged. */
  changes: string[];
}

/** A citance to be adjudicated. */
export interface Case {
  citance: Citance;
  kind: Disagreement;
  /** An annotator whose chain is forked has several. */
  answers: { annotator: string; judgement: Judgement }[];
  /** What a ruling made now records as `considered`, and the rulings that it supersedes. */
  considered: string[];
  parents: string[];
  /** Several where adjudicators differ. */
  rulings: (Ruling & { author: string })[];
  stale: boolean;
  /** The ruling, or without one every answer, was given for a text that has since changed. */
  outdated: boolean;
  /** Rival repairs wait on the Team screen. */
  disputed: boolean;
}

const topic = z.string();
const name = z.string().trim().min(1);
const files = z.array(chosenPath).min(1);

export const teamRequests = {
  'team.overview': request({}).replies<TeamOverview>(),
  /** Without `batch`, a snapshot of the whole project. */
  'team.share': request({
    out: chosenPath,
    pdfs: z.boolean(),
    batch: z.object({ for: name, topics: z.array(topic).min(1), mode: modeSchema }).optional(),
  }).replies<ShareReport>(),
  'team.previewMerge': request({ files }).replies<MergeReport>(),
  'team.merge': request({ files }).replies<MergeReport>(),
  /** Keeps one version of a fork. The others stay in the history. */
  'team.settleFork': request({ topic, keep: z.string() }).replies(),
  /** Counts the answers of `spelling` as those of `sameAs`; null parts them again. */
  'team.join': request({ spelling: name, sameAs: name.nullable() }).replies(),
  'team.setMode': request({ annotator: name, mode: modeSchema }).replies(),
  'team.setSteering': request({ learnFromOthers: z.boolean() }).replies(),
  'team.setGuidelines': request({ text: z.string(), scheme: schemeSchema }).replies(),
  'team.agreement': request({ topic: topic.optional() }).replies<AgreementReport>(),

  /** The topic's answered citances, the deepest disagreement first. */
  'adjudicate.cases': request({ topic }).replies<Case[]>(),
  /** A null ruling reopens the citance. */
  'adjudicate.rule': request({
    topic,
    citance: z.string(),
    parents: z.array(z.string()),
    ruling: rulingSchema.nullable(),
  }).replies(),
  /** Rules on each unanimous citance that has no ruling yet, and counts them. */
  'adjudicate.acceptUnanimous': request({ topic }).replies<number>(),
  /** Undoes or redoes the adjudicator's last step in the topic, and replies with the citances that it touched. */
  'adjudicate.revert': request({ topic, direction: z.enum(['undo', 'redo']) }).replies<string[]>(),
};
