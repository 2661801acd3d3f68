import { z } from 'zod';
import type { DoubtfulPlace } from '../model/doubtful-place.ts';
import type { Intake } from '../model/intake.ts';
import type { Notice } from '../model/refusal.ts';
import type { GoldBasis } from '../model/topic.ts';
import { chosenPath, request, type Written } from './request.ts';

export interface Counts {
  topics: number;
  citances: number;
  /** One for each annotator and citance. */
  judgements: number;
  summaries: number;
}

export interface ImportReport {
  /** The topics that the inputs held or added to. */
  topics: string[];
  found: Counts;
  /** What the project did not have yet. */
  added: Counts;
  notices: Notice[];
  annotators: AnswerCounts[];
  /** What it changes of what the project held, a sentence each. */
  changes: string[];
}

/** How many of a person's answers are new to the project, and how many replace or rival theirs. */
export interface AnswerCounts {
  name: string;
  added: number;
  changed: number;
}

export interface ImportPreview {
  /** Null if nothing could be imported; `problem` then says why. */
  report: ImportReport | null;
  problem: string;
  /** It was published without text, and the papers that would restore it are lacking. */
  needsPapers?: boolean;
  /** Which of the inputs hold a model's run, by their place in the list. */
  runs: number[];
}

export interface Undone extends Intake {
  removed: Counts;
}

export const EXPORT_FORMATS = ['csv', 'corpus', 'jsonl', 'tac', 'dataset', 'scifact', 'release'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export const EXPORT_LABELS = ['answers', 'gold', 'agreed'] as const;

export const exportChoice = z.object({
  format: z.enum(EXPORT_FORMATS),
  /** Everyone's answers as they gave them, or one for each citance: see `LabelPolicy`. */
  labels: z.enum(EXPORT_LABELS).default('answers'),
  /** Only this person's answers. */
  annotator: z.string().optional(),
  /** In a release, replace the annotators' names. */
  pseudonyms: z.boolean().optional(),
  /** False leaves the papers' sentences out of a data set or a release. */
  text: z.boolean().optional(),
  /** False leaves the PDFs out of `jsonl`. */
  pdfs: z.boolean().optional(),
  /** The ids of the doubtful places at which to do the opposite of what the preview suggests. */
  flip: z.array(z.string()).optional(),
});
export type ExportChoice = z.infer<typeof exportChoice>;

/** A citance that has no gold answer yet. */
export interface OpenCitance {
  topic: string;
  number: string;
  citing: string;
  reason: 'unanswered' | 'disputed' | 'text changed' | 'single answer' | 'stale ruling';
}

export interface ExportPreview {
  topics: number;
  answers: number;
  /** What the project holds and the format has no field for, a phrase each. */
  leftOut: string[];
  /** Empty unless gold was asked for. */
  open: OpenCitance[];
  /** What the exported gold rests on. Empty unless gold was asked for. */
  bases: Partial<Record<GoldBasis, number>>;
  /** Under pseudonyms, where a word may be a name or an ordinary word. */
  doubtful: DoubtfulPlace[];
  /** The papers whose text a data set or a release would publish without a known licence. */
  unlicensed: string[];
}

export type ExportReport = ExportPreview & Written;

/** `annotator` is whose the answers are that name nobody. */
const importing = {
  paths: z.array(chosenPath).min(1),
  annotator: z.string().optional(),
  papers: z.array(chosenPath).default([]),
};

export const importRequests = {
  /** What an import would add. It changes nothing. */
  'corpus.previewImport': request(importing).replies<ImportPreview>(),
  /** With `previewed`, it adds what the last preview read, even if the files have changed since. */
  'corpus.import': request({ ...importing, previewed: z.boolean().optional() }).replies<ImportReport>(),
  /** The import or merge that can be taken back. */
  'corpus.lastIntake': request({}).replies<Intake | null>(),
  /** With an id, it refuses unless that is the last. */
  'corpus.undoIntake': request({ id: z.string().optional() }).replies<Undone>(),
  'corpus.importExample': request({}).replies<ImportReport>(),
};

export const exportRequests = {
  /** What an export would hold, and what not. */
  'corpus.previewExport': request(exportChoice.shape).replies<ExportPreview>(),
  /** With `ask` it refuses as `would-replace` where it would replace someone's file. */
  'corpus.export': request({
    ...exportChoice.shape,
    folder: chosenPath,
    ask: z.boolean().optional(),
  }).replies<ExportReport>(),
};
