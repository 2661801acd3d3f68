import type { Report } from '../../app/model/progress.ts';

/**
 * A task is a function `(input, report)` that takes and returns plain data and never opens the project, so that
 * cancelling it is just ending its thread. A worker loads only the groups that it is asked for.
 */
const taskGroups = {
  corpus: () => import('./tasks/corpus.ts'),
  proposals: () => import('./tasks/proposals.ts'),
  questions: () => import('./tasks/questions.ts'),
  learning: () => import('./tasks/learning.ts'),
  methods: () => import('./tasks/methods.ts'),
  vectors: () => import('./tasks/vectors.ts'),
  experiments: () => import('./tasks/experiments.ts'),
  summaries: () => import('./tasks/summaries.ts'),
  papers: () => import('./tasks/papers.ts'),
  team: () => import('./tasks/team.ts'),
};

export type TaskGroup = keyof typeof taskGroups;
export type Tasks<Group extends TaskGroup> = Awaited<ReturnType<(typeof taskGroups)[Group]>>['tasks'];

export async function loadTasks(group: TaskGroup): Promise<Record<string, (input: never, report: Report) => unknown>> {
  return (await taskGroups[group]()).tasks;
}
