import { z } from 'zod';
import type { Mode } from '../model/answer.ts';
import type { Facet, FacetScheme } from '../model/facets.ts';
import { request } from './request.ts';

/** How the open project treats the present annotator. */
export interface ProjectSettings {
  /** The strictest of the topics' modes. */
  mode: Mode;
  /** Empty unless topics came from several batches. */
  topicModes: Record<string, Mode>;
  scheme: FacetScheme;
  guidelines: string;
  learnFromOthers: boolean;
  /** The annotator for whom this file was made, if it is a batch. */
  batchFor: string | null;
}

export interface TopicRow {
  id: string;
  title: string;
  sentences: number;
  citances: number;
  /** By the present annotator. */
  answered: number;
  /** Their answers that are unsure, forked or doubtful after a repair. */
  flagged: number;
  /** Other people who have answered here, and how many citances they cover. Empty in blind mode. */
  others: { annotators: string[]; answered: number };
  /** Of all the answers that the annotator may see. */
  facets: Record<Facet, number>;
}

export interface RemovedTopic {
  id: string;
  topic: string;
  title: string;
  answers: number;
  at: string;
}

export const projectRequests = {
  'project.renameTopic': request({ topic: z.string(), id: z.string().trim().min(1), title: z.string() }).replies(),
  'project.removeTopic': request({ topic: z.string() }).replies<RemovedTopic>(),
  'project.restoreTopic': request({ id: z.string() }).replies(),
  /** The latest first. */
  'project.removedTopics': request({}).replies<RemovedTopic[]>(),
  'project.settings': request({}).replies<ProjectSettings>(),
  'project.topics': request({}).replies<TopicRow[]>(),
  'project.snapshot': request({}).replies(),
  /** Everyone who has answered, for taking turns on one computer. */
  'project.annotators': request({}).replies<string[]>(),
};
