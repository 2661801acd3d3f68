import { z } from 'zod';
import type { Request } from '../../app/api/request.ts';
import { serviceRequests, type InputOf, type ReplyOf } from '../../app/api/table.ts';
import { Refusal } from '../../app/model/refusal.ts';
import { annotateHandlers } from './annotate/handlers.ts';
import { corpusHandlers } from './corpus/handlers.ts';
import { experimentHandlers } from './experiments/handlers.ts';
import { methodHandlers } from './methods/handlers.ts';
import { paperHandlers } from './papers/handlers.ts';
import { projectHandlers } from './project/handlers.ts';
import { proposalHandlers } from './proposals/handlers.ts';
import { summaryHandlers } from './summaries/handlers.ts';
import { teamHandlers } from './team/handlers.ts';
import type { Handlers, Job, Workspace } from './workspace.ts';

const handlers: Handlers<typeof serviceRequests> = {
  ...projectHandlers,
  ...annotateHandlers,
  ...proposalHandlers,
  ...corpusHandlers,
  ...methodHandlers,
  ...experimentHandlers,
  ...summaryHandlers,
  ...paperHandlers,
  ...teamHandlers,
};

export type ServiceName = keyof typeof serviceRequests;

/** Validates a request and answers it. */
export async function dispatch<Name extends ServiceName>(
  workspace: Workspace,
  name: Name,
  input: InputOf<Name>,
  job: Job = { signal: workspace.closed, report: () => undefined },
): Promise<ReplyOf<Name>> {
  if (!Object.hasOwn(serviceRequests, name)) throw new Refusal('not-found', `There is no request called ${name}.`);
  const parsed = (serviceRequests[name] as Request).input.safeParse(input);
  if (!parsed.success) throw new Refusal('bad-input', `${name}: ${z.prettifyError(parsed.error)}`);
  const handler = handlers[name] as (workspace: Workspace, input: unknown, job: Job) => unknown;
  return ((await handler(workspace, parsed.data, job)) ?? null) as ReplyOf<Name>;
}
