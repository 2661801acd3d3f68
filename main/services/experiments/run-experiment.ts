import type { Remarks } from '../../../app/api/experiments.ts';
import { trialsOf, type Outcome, type Plan } from '../../../app/evaluation/plan.ts';
import type { ExperimentResult, ScoredCitance } from '../../../app/model/experiment.ts';
import type { EnvSpec } from '../../engine/method-env.ts';
import { CORES } from '../../jobs/pool.ts';
import { resourcePaths } from '../engine/models.ts';
import { runNamed } from '../engine/outside-runs.ts';
import type { Job, Workspace } from '../workspace.ts';
import { commandText } from './command-text.ts';
import { isFixed, makePlan, type Experiment } from './make-plan.ts';
import type { TopicSet } from './read-topics.ts';

export interface Finished extends Remarks {
  result: ExperimentResult;
  citances: ScoredCitance[];
  plan: Plan;
  outcomes: Outcome[];
}

/** Each thread gets one stretch of the trials, so that it computes a topic's features once. */
async function outcomesOf(
  { pool }: Workspace,
  plan: Plan,
  env: EnvSpec,
  job: Job,
  threads: number,
): Promise<Outcome[]> {
  const all = trialsOf(plan);
  const stretches = Map.groupBy(all, (_, index) => Math.floor((index * threads) / all.length));
  const failed = new AbortController();
  const signal = AbortSignal.any([job.signal, failed.signal]);
  let done = -1;
  const report = (): void => job.report({ step: 'Training and scoring', done: ++done, total: all.length });
  report();
  try {
    const running = [...stretches.values()].map((trials) =>
      pool.run('experiments', 'trials', { plan, trials, env }, { lane: 'batch', signal, report }),
    );
    return (await Promise.all(running)).flat();
  } catch (error) {
    failed.abort();
    throw error;
  }
}

/** Trains and scores. The numbers do not depend on `threads`. */
export async function runExperiment(
  workspace: Workspace,
  data: TopicSet,
  experiment: Experiment,
  job: Job,
  threads = CORES,
): Promise<Finished> {
  const { seeds } = experiment;
  const env = { ...resourcePaths(experiment), seed: seeds[0]!, scheme: data.scheme };
  const { plan, ...remarks } = await makePlan(workspace, data, experiment, job);
  const outside =
    experiment.proposals === undefined ? null : await runNamed(workspace, experiment.proposals, job, plan.topics);
  remarks.notices.push(...(outside?.notices ?? []));
  remarks.warnings.push(...(outside?.warnings ?? []));
  const outcomes = await outcomesOf(workspace, plan, { ...env, run: outside?.run }, job, Math.min(threads, CORES));
  job.report({ step: 'Computing intervals', done: 1, total: 1 });
  const options = { lane: 'batch', signal: job.signal } as const;
  const { rows, citances } = await workspace.pool.run('experiments', 'results', { plan, outcomes }, options);
  const kind = isFixed(experiment) ? 'fixed' : 'folds';
  const split = { kind, seeds, testTopics: plan.folds.map(({ test }) => test) } as const;
  const result = { command: commandText(experiment), split, words: plan.words, ...rows };
  return { ...remarks, result, citances, plan, outcomes };
}
