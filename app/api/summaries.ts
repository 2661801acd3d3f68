import { z } from 'zod';
import type { Prf } from '../model/scores.ts';
import {
  SUMMARY_FORMATS,
  summaryEditsSchema,
  type ReferenceSummary,
  type SummaryEdits,
  type SummaryTarget,
} from '../model/summary.ts';
import type { Link } from '../summaries/evidence.ts';
import { type Line } from '../summaries/lines.ts';
import { chosenPath, request, type Written } from './request.ts';

export interface GeneratedSummary {
  lines: Line[];
  /** The evidence as it stood when the summary was last regenerated. */
  links: Link[];
  edits: SummaryEdits;
  /** Pinned, but left out because they would pass the word limit. */
  overflow: Line[];
  removed: Line[];
  /** How many citances or their answers have changed since; 0 if only the methods have. Null if nothing has. */
  stale: { citances: number } | null;
  /** A model behind it was trained on this paper, so it must not be scored. */
  trainedOnPaper: boolean;
  canUndo: boolean;
  canRedo: boolean;
  methods: { id: string; label: string; description: string; groups: boolean; targeted: boolean }[];
}

/** What people have made. Outside assisted mode it holds only the present annotator's work. */
export interface WrittenSummaries {
  /** The edition whose sentences are meant. */
  paper: string;
  confirmed: Link[];
  /** `rivals` are their differing texts from two computers, to be settled. */
  own: { text: string; heads: string[]; rivals: string[] };
  /** The written summaries of other people, and those that came with the corpus. */
  others: ReferenceSummary[];
}

export interface ReferenceScore {
  kind: SummaryTarget;
  references: number;
  rouge2: Prf;
  rougeSU4: Prf;
}

const SUMMARY_KINDS = ['generated', 'community', 'own', 'abstract'] as const;
export type SummaryKind = (typeof SUMMARY_KINDS)[number];

const topic = z.string();
const kind = z.enum(SUMMARY_KINDS);

export const summaryRequests = {
  'summary.written': request({ topic }).replies<WrittenSummaries>(),
  /** Saves the annotator's own summary. Repeating an `id` changes nothing; stale `parents` make a fork. */
  'summary.save': request({ id: z.uuid(), topic, parents: z.array(z.string()), text: z.string() }).replies(),
  /** This and the next three are refused outside assisted mode. */
  'summary.generated': request({ topic }).replies<GeneratedSummary>(),
  /** Takes in the present answers and model. */
  'summary.regenerate': request({ topic }).replies<GeneratedSummary>(),
  'summary.edit': request({ topic, edits: summaryEditsSchema }).replies<GeneratedSummary>(),
  'summary.revert': request({ topic, direction: z.enum(['undo', 'redo']) }).replies<GeneratedSummary>(),
  /** ROUGE against each kind of reference that the annotator may see, but never against the text itself. */
  'summary.score': request({ topic, kind, text: z.string() }).replies<ReferenceScore[]>(),
  'summary.export': request({ topic, kind, format: z.enum(SUMMARY_FORMATS), path: chosenPath }).replies<Written>(),
};
