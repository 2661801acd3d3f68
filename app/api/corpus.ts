import { z } from 'zod';
import type { Notice } from '../model/refusal.ts';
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
}

export const EXPORT_FORMATS = ['csv', 'corpus', 'jsonl', 'tac', 'release'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

const exportChoice = z.object({
  format: z.enum(EXPORT_FORMATS),
  /** Everyone's answers as they gave them, or the adjudicated ones. */
  labels: z.enum(['answers', 'gold']).default('answers'),
  /** Only this person's answers. */
  annotator: z.string().optional(),
  /** In a release, replace the annotators' names. */
  pseudonyms: z.boolean().optional(),
});
export type ExportChoice = z.infer<typeof exportChoice>;

/** A citance that has no gold answer yet. */
export interface OpenCitance {
  topic: string;
  number: string;
  citing: string;
  reason: 'unanswered' | 'disputed';
}

export interface ExportPreview {
  topics: number;
  answers: number;
  /** What the project holds and the format has no field for, a phrase each. */
  leftOut: string[];
  /** Empty unless gold was asked for. */
  open: OpenCitance[];
}

export type ExportReport = ExportPreview & Written;

export const corpusRequests = {
  'corpus.import': request({ paths: z.array(chosenPath).min(1) }).replies<ImportReport>(),
  'corpus.importExample': request({}).replies<ImportReport>(),
  /** What an export would hold, and what not. */
  'corpus.previewExport': request(exportChoice.shape).replies<ExportPreview>(),
  /** With `ask` it refuses as `would-replace` where it would replace someone's file. */
  'corpus.export': request({
    ...exportChoice.shape,
    folder: chosenPath,
    ask: z.boolean().optional(),
  }).replies<ExportReport>(),
};
