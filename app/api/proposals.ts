import { z } from 'zod';
import { answerSchema } from '../model/answer.ts';
import type { Candidate, Listed } from '../model/candidate.ts';
import type { Facet } from '../model/facets.ts';
import { spanSchema } from '../model/paper.ts';
import type { Choices } from '../model/questions.ts';
import type { Notice } from '../model/refusal.ts';
import { request, chosenPath } from './request.ts';

export interface Proposal {
  method: string;
  /** The model's id, or the method's where it has none, or the name of a run from elsewhere. */
  model: string;
  /** The method takes it that none of the candidates is likely to be right. */
  guess: boolean;
  /** Five, best first. At least two are sentences not yet chosen for this paper. */
  candidates: Candidate[];
  /** Indexes of the first sentences of the whole ranking, for shading it. */
  ranked: number[];
  /** Indexes of the proposed sentences, all among the candidates. */
  proposed: number[];
  facet: Facet | null;
  /** The second best facet, if it is close. */
  runnerUp: Facet | null;
  /** Values for the project's questions, given the proposed sentences. */
  questions?: Choices;
  /** Something the annotator should know, such as that a forest has too few answers to train on. */
  caveat: string | null;
  /** What the starter makes of the same citance and earlier answers. It is recorded for the tally, and never drawn. */
  starter?: { candidates: number[]; facet: Facet | null };
}

/** The start of a ranking, and how many sentences it has in all. */
export interface RankedList {
  listed: Listed[];
  total: number;
}

export type ProposedFacets = Pick<Proposal, 'facet' | 'runnerUp' | 'starter'>;

/** A run from elsewhere makes the proposals, or is one more feature of the default ranker. */
export const RUN_USES = ['proposes', 'weighed', 'unused'] as const;
export type RunUse = (typeof RUN_USES)[number];

export interface KeptRunCard {
  name: string;
  topics: number;
  citances: number;
}

export interface KeptRunReport extends KeptRunCard {
  /** How many of the project's citances it has nothing for. */
  lacking: number;
  /** How many proposals an earlier run of that name had. */
  replaced: number;
  notices: Notice[];
  warnings: string[];
}

const runName = z.string().trim().min(1);
const citance = { topic: z.string(), citance: z.string() };

export const proposalRequests = {
  /** Null in blind mode. With `assuming`, it is the proposal that would follow if that answer were saved. */
  'proposals.forCitance': request({
    ...citance,
    assuming: z.object({ citance: z.string(), parents: z.array(z.string()), answer: answerSchema }).optional(),
  }).replies<Proposal | null>(),
  /** The ranking for the citance to this depth or, with `words`, that for those words. Null in blind mode. */
  'proposals.ranking': request({
    ...citance,
    depth: z.int().positive(),
    words: z.string().optional(),
  }).replies<RankedList | null>(),
  /** The facet to propose for the spans that the annotator has picked. Null in blind mode. */
  'proposals.facet': request({ ...citance, spans: z.array(spanSchema) }).replies<ProposedFacets | null>(),
  /** Likewise the values for the project's questions. No spans stand for "no match". */
  'proposals.choices': request({ ...citance, spans: z.array(spanSchema) }).replies<Choices>(),
  /** Starts the thread that proposes and has it analyse a topic, by default the first, which then opens without that wait. */
  'proposals.warmUp': request({ topic: z.string().optional() }).replies(),
  'runs.keep': request({ path: chosenPath, name: runName }).replies<KeptRunReport>(),
  'runs.list': request({}).replies<(KeptRunCard & { use: RunUse })[]>(),
  'runs.use': request({ name: runName, use: z.enum(RUN_USES) }).replies(),
  'runs.remove': request({ name: runName }).replies(),
};
