import type { z } from 'zod';
import type { Failure } from '../model/refusal.ts';
import { annotateRequests } from './annotate.ts';
import { exportRequests, importRequests } from './corpus.ts';
import type { ApiEvent } from './events.ts';
import { experimentRequests } from './experiments.ts';
import { learningRequests } from './learning.ts';
import { methodRequests } from './methods.ts';
import { paperRequests } from './papers.ts';
import { projectRequests } from './project.ts';
import { proposalRequests } from './proposals.ts';
import type { ChosenPath } from './request.ts';
import type { shellRequests } from './shell.ts';
import { summaryRequests } from './summaries.ts';
import { teamRequests } from './team.ts';

/** The requests, by the service that answers them. */
export const SERVICES = {
  project: projectRequests,
  annotate: annotateRequests,
  proposals: proposalRequests,
  learning: learningRequests,
  import: importRequests,
  export: exportRequests,
  methods: methodRequests,
  experiments: experimentRequests,
  summaries: summaryRequests,
  papers: paperRequests,
  team: teamRequests,
};

/** Every request that the open project answers. */
export const serviceRequests = {
  ...projectRequests,
  ...annotateRequests,
  ...proposalRequests,
  ...learningRequests,
  ...importRequests,
  ...exportRequests,
  ...methodRequests,
  ...experimentRequests,
  ...summaryRequests,
  ...paperRequests,
  ...teamRequests,
};

type Table = typeof serviceRequests & typeof shellRequests;
export type RequestName = keyof Table;
export type InputOf<Name extends RequestName> = z.input<Table[Name]['input']>;
export type ReplyOf<Name extends RequestName> = Required<Table[Name]>['reply'];

/** A request on its way. The `id` names it in progress events and when cancelling. */
export interface Call {
  id: string;
  name: string;
  input: unknown;
}

export type Outcome = { reply: unknown } | { failure: Failure };

/** All that the preload script gives the page. */
export interface Bridge {
  call(call: Call): Promise<Outcome>;
  cancel(id: string): void;
  listen(listener: (event: ApiEvent) => void): void;
  /** Hears of files that were dropped on the window. */
  listenForDrops(listener: (paths: ChosenPath[]) => void): void;
}
