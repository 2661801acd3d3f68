import { z } from 'zod';
import { judgementSchema, type Answer, type Judgement } from '../model/answer.ts';
import type { Citance } from '../model/citance.ts';
import type { Paper } from '../model/paper.ts';
import { request } from './request.ts';

/** Where the present annotator stands on one citance. */
export interface OwnAnswer {
  /** The revisions that their next answer supersedes. */
  heads: string[];
  judgement: Judgement | null;
  /** Their differing answers from two computers, to be settled. Empty unless the chain is forked. */
  rivals: (Judgement | null)[];
  /** The paper was repaired, and the spans did not carry over exactly. */
  doubtful: boolean;
}

export interface QueueItem {
  citance: Citance;
  own: OwnAnswer;
  /** Only in assisted mode. */
  others: { annotator: string; answer: Answer }[];
}

export interface CitingContext {
  title: string;
  before: { sid: number | null; text: string }[];
  after: { sid: number | null; text: string }[];
}

export interface Reverted {
  topic: string;
  citance: string;
}

export const annotateRequests = {
  'annotate.paper': request({ topic: z.string() }).replies<Paper>(),
  'annotate.queue': request({ topic: z.string() }).replies<QueueItem[]>(),
  /** Null where the citing paper is not in the project, or the citance cannot be found in it. */
  'annotate.context': request({ topic: z.string(), citance: z.string() }).replies<CitingContext | null>(),
  /** Replies once the answer is on disk. Repeating an `id` changes nothing; stale `parents` make a fork. */
  'annotate.save': request({
    id: z.uuid(),
    topic: z.string(),
    citance: z.string(),
    parents: z.array(z.string()),
    judgement: judgementSchema.nullable(),
  }).replies(),
  /** Undoes or redoes the annotator's last answer, in any topic. Null if there is none. */
  'annotate.revert': request({ direction: z.enum(['undo', 'redo']) }).replies<Reverted | null>(),
};
