import { z } from 'zod';
import type { Contest, Course, DoubtedAnswer, Skill, UnseenScore } from '../model/learning.ts';
import { request } from './request.ts';

export interface ModelVersion {
  id: string;
  label: string;
  /** Null for a starter. */
  at: string | null;
  /** How many answers it learnt from, in all and by topic. */
  answers: number;
  topics: { topic: string; answers: number }[];
  /** It did clearly worse than its predecessor in this, and was not put in use by itself. */
  worseAt?: Skill;
}

/** How a question's classifier did on the annotator's later answers, against always giving the commonest value. */
export interface QuestionState {
  label: string;
  of: number;
  right: number;
  commonest: number;
  proposes: boolean;
}

export interface ModelState {
  questions: QuestionState[];
  /** The contextualizer and the facet classifier that really propose, by their labels. */
  methods: { context: string; facets: string };
  /** The default stands in for a method that was chosen. */
  standingIn: boolean;
  active: string;
  /** Newest first; the starter is last. */
  versions: ModelVersion[];
  retraining: boolean;
  /** The annotator went back to an earlier model, and it stays until they retrain. */
  held: boolean;
  /** Answers given or changed since the active model was trained. */
  pending: number;
  /** Of the annotator's latest answers, how many had a sentence among the candidates, and how the starter compares. */
  lately: { hits: number; of: number; compared: Contest };
  /** Why the last retraining failed. */
  failure: string | null;
}

export interface ModelReview {
  /** By version. One that has seen every answered paper has none. */
  scores: Record<string, UnseenScore>;
  /** How the version in use differs from the starter, in words. */
  lessons: string[];
}

export interface SecondLookList {
  /** The most doubtful first. */
  answers: DoubtedAnswer[];
  /** How many answers were weighed. */
  of: number;
}

export const learningRequests = {
  'models.state': request({}).replies<ModelState>(),
  /** Starts retraining and replies at once; `models` events follow. */
  'models.retrain': request({}).replies(),
  'models.cancel': request({}).replies(),
  'models.use': request({ id: z.string() }).replies(),
  /** The running tallies of the model in use against the starter. */
  'models.tallies': request({}).replies<Record<Skill, Course>>(),
  'models.review': request({}).replies<ModelReview>(),
  /** Without `top`, a tenth of the answers. */
  'answers.secondLook': request({ top: z.int().positive().optional() }).replies<SecondLookList>(),
};
