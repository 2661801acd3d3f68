import type { Outcome, Plan, Trial } from '../../../app/evaluation/plan.ts';
import { resultOf, scoredCitances } from '../../../app/evaluation/results.ts';
import { scoreRun } from '../../../app/evaluation/score-run.ts';
import { runTrials } from '../../../app/evaluation/trial.ts';
import { completeRecipe } from '../../../app/methods/recipe.ts';
import type { Submission } from '../../../app/model/answer-sheet.ts';
import type { ScoredCitance } from '../../../app/model/experiment.ts';
import type { Report } from '../../../app/model/progress.ts';
import { STAGES } from '../../../app/model/recipe.ts';
import type { RunScores } from '../../../app/model/scores.ts';
import { loadEnv, type EnvSpec } from '../../engine/method-env.ts';
import { readSubmission } from '../../readers/read-submission.ts';

export const tasks = {
  readSubmission,

  score: ({ gold, system }: Record<'gold' | 'system', Submission>): RunScores => scoreRun(gold, system),

  async trials(
    { plan, trials, env }: { plan: Plan; trials: Trial[]; env: EnvSpec },
    report: Report,
  ): Promise<Outcome[]> {
    const recipes = STAGES.flatMap((stage) =>
      plan.variants[stage].map(({ choice }) => completeRecipe({ [stage]: choice })),
    );
    let done = 0;
    const onDone = (): void => report({ step: '', done: ++done, total: trials.length });
    return runTrials(plan, trials, await loadEnv(env, recipes), onDone);
  },

  results: ({
    plan,
    outcomes,
  }: {
    plan: Plan;
    outcomes: Outcome[];
  }): { rows: ReturnType<typeof resultOf>; citances: ScoredCitance[] } => ({
    rows: resultOf(plan, outcomes),
    citances: scoredCitances(plan, outcomes),
  }),
};
