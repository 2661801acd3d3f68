import { z } from 'zod';
import type { Request } from '../../app/api/request.ts';
import { SERVICES, serviceRequests, type InputOf, type ReplyOf } from '../../app/api/table.ts';
import { Refusal } from '../../app/model/refusal.ts';
import type { Handlers, Job, Workspace } from './workspace.ts';

type Service = keyof typeof SERVICES;
type ServiceName = keyof typeof serviceRequests;
type AllHandlers = Handlers<typeof serviceRequests>;

/** A service is loaded at its first request, so that a window need not wait for those that it may never use. */
const LOADERS: { [Name in Service]: () => Promise<Pick<AllHandlers, keyof (typeof SERVICES)[Name] & ServiceName>> } = {
  project: async () => (await import('./project/handlers.ts')).projectHandlers,
  annotate: async () => (await import('./annotate/handlers.ts')).annotateHandlers,
  proposals: async () => (await import('./proposals/handlers.ts')).proposalHandlers,
  learning: async () => (await import('./learning/handlers.ts')).learningHandlers,
  import: async () => (await import('./import/handlers.ts')).importHandlers,
  export: async () => (await import('./export/handlers.ts')).exportHandlers,
  methods: async () => (await import('./methods/handlers.ts')).methodHandlers,
  experiments: async () => (await import('./experiments/handlers.ts')).experimentHandlers,
  summaries: async () => (await import('./summaries/handlers.ts')).summaryHandlers,
  papers: async () => (await import('./papers/handlers.ts')).paperHandlers,
  team: async () => (await import('./team/handlers.ts')).teamHandlers,
};

export type Handler = (workspace: Workspace, input: unknown, job: Job) => unknown;

const loaded: Partial<Record<string, Handler>> = {};

/** The function that validates a request and answers it. */
export async function handlerFor(name: string): Promise<Handler> {
  const service = (Object.keys(SERVICES) as Service[]).find((one) => Object.hasOwn(SERVICES[one], name));
  if (!service) throw new Refusal('not-found', `There is no request called ${name}.`);
  if (!loaded[name]) Object.assign(loaded, await LOADERS[service]());
  return async (workspace, input, job) => {
    const parsed = (serviceRequests[name as ServiceName] as Request).input.safeParse(input);
    if (!parsed.success) throw new Refusal('bad-input', `${name}: ${z.prettifyError(parsed.error)}`);
    return (await loaded[name]!(workspace, parsed.data, job)) ?? null;
  };
}

export async function dispatch<Name extends ServiceName>(
  workspace: Workspace,
  name: Name,
  input: InputOf<Name>,
  job: Job = { signal: workspace.closed, report: () => undefined },
): Promise<ReplyOf<Name>> {
  return (await (
    await handlerFor(name)
  )(workspace, input, job)) as ReplyOf<Name>;
}
