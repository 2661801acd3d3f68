import { z } from 'zod';
import { judgementSchema, type Answer, type Judgement } from '../model/answer.ts';
import type { Citance } from '../model/citance.ts';
import type { Paper, Span } from '../model/paper.ts';
import { request } from './request.ts';

/** Where the present annotator stands on one citance. */
export interface OwnAnswer {
  /** The revisions that their next answer supersedes. */
  heads: string[];
  judgement: Judgement | null;
  /** Their differing answers from two computers, to be settled. Empty unless the chain is forked. */
  rivals: (Judgement | null)[];
  /** The paper or the citance was repaired since, and the answer may not fit. */
  doubtful: boolean;
}

export interface QueueItem {
  citance: Citance;
  own: OwnAnswer;
  /** Only in assisted mode. */
  others: { annotator: string; answer: Answer }[];
  /** The same for citances that say nearly the same. Only in assisted mode. */
  group: number | null;
  /** The parts of its text that are about this paper, where others are about other work. None in blind mode. */
  clauses: Span[];
}

export interface CitingContext {
  title: string;
  /** Indexes of the citance's own sentences in the citing paper. */
  sentences: number[];
  before: string;
  after: string;
}

export interface Reverted {
  topic: string;
  /** Null if it was a repair of a paper's sentences. */
  citance: string | null;
  /** What was undone or redone, such as "your answer to citance 7 of C02-1025". */
  action: string;
}

/** A citance that a search of the project found. */
export interface FoundCitance {
  topic: string;
  citance: string;
  number: string;
  citing: string;
  text: string;
  /** The answers and notes in which the words stand. */
  places: { label: string; text: string }[];
}

const citance = { topic: z.string(), citance: z.string() };
const written = { id: z.uuid(), parents: z.array(z.string()) };
/** Indexes into the citing paper's sentences. */
const sentences = z.array(z.int().nonnegative()).min(1);

export const annotateRequests = {
  'annotate.paper': request({ topic: z.string() }).replies<Paper>(),
  'annotate.queue': request({ topic: z.string() }).replies<QueueItem[]>(),
  /** Null where the citing paper is not in the project, or the citance cannot be found in it. */
  'annotate.context': request(citance).replies<CitingContext | null>(),
  /** Replies once the answer is on disk. Repeating an `id` changes nothing; stale `parents` make a fork. */
  'annotate.save': request({
    ...citance,
    ...written,
    judgement: judgementSchema.nullable(),
  }).replies(),
  /** Likewise for several citances: all or none are saved, and one undo takes them back. */
  'annotate.saveGroup': request({
    topic: z.string(),
    answers: z.array(z.object({ citance: z.string(), ...written, judgement: judgementSchema })).min(1),
  }).replies(),
  /** The first citances that have all the words in their text, their answers or their notes, and how many there are. */
  'annotate.search': request({ words: z.string() }).replies<{ found: FoundCitance[]; total: number }>(),
  /** Undoes or redoes the annotator's last answer or repair, in any topic. Null if there is none. */
  'annotate.revert': request({ direction: z.enum(['undo', 'redo']) }).replies<Reverted | null>(),

  /** The works in the topic whose text the project holds, the reference paper apart. */
  'repair.citingWorks': request({ topic: z.string() }).replies<string[]>(),
  'repair.citingPaper': request({ topic: z.string(), work: z.string() }).replies<Paper | null>(),
  'repair.rejected': request({ topic: z.string() }).replies<Citance[]>(),
  'repair.extent': request({ ...citance, sentences }).replies(),
  /** Moves some of a citance's sentences into a new citance, and replies with its id. */
  'repair.split': request({ ...citance, sentences }).replies<string>(),
  'repair.add': request({ topic: z.string(), work: z.string(), sentences }).replies<string>(),
  'repair.reject': request({ ...citance, rejected: z.boolean() }).replies(),
  /** Replaces `count` sentences from `first` of an extracted paper: one by two splits, two by one joins. */
  'repair.sentences': request({
    topic: z.string(),
    paper: z.string(),
    first: z.int().nonnegative(),
    count: z.int().positive(),
    texts: z.array(z.string().trim().min(1)).min(1),
  }).replies(),
};
