import { CORRECTION_POINTS, correctionRounds } from '../../../app/evaluation/corrections.ts';
import type { Corrections, Plan } from '../../../app/evaluation/plan.ts';
import type { TrainedModel } from '../../../app/methods/model-file.ts';
import { PROPOSAL_STAGES } from '../../../app/methods/pipeline.ts';
import { starterNameOf } from '../../../app/methods/recipe.ts';
import { seenBy } from '../../../app/methods/seen-papers.ts';
import { Refusal } from '../../../app/model/refusal.ts';
import { starterModel } from '../../engine/engine.ts';

/** The given model, else the training set of a test set, else the bundled models if they have seen none of the papers. */
function startOf(plan: Plan, model: TrainedModel | null, testSet: boolean): Pick<Corrections, 'origin' | 'starter'> {
  const given = PROPOSAL_STAGES.flatMap((stage) =>
    plan.variants[stage].flatMap(({ name, choice }) => {
      const bundled = starterNameOf(stage, choice);
      const from = model ?? (bundled === null ? null : starterModel(bundled));
      const weights = from?.weights[choice.method];
      return weights ? { name, weights, card: from.card } : [];
    }),
  );
  const starter = Object.fromEntries(given.map(({ name, weights }) => [name, weights]));
  if (model) return { origin: 'model', starter };
  if (testSet) return { origin: 'training set', starter: {} };
  const seen = plan.topics.some(seenBy(given.map(({ card }) => card)));
  return seen ? { origin: 'other papers', starter: {} } : { origin: 'bundled', starter };
}

/** With a test set its papers are both answered and scored, in turns; otherwise a fold's other papers are answered. */
export function planCorrections(plan: Plan, model: TrainedModel | null, testSet: boolean): Corrections {
  const start = startOf(plan, model, testSet);
  const { rounds, points } = correctionRounds(plan, { testSet, trainStarter: start.origin === 'other papers' });
  if (points.length > 0) return { ...start, rounds, points };
  throw new Refusal(
    'bad-input',
    `Corrections are measured after ${CORRECTION_POINTS[0]} answers in other papers than the one that is scored, and there are too few. Add answered topics.`,
    { options: ['corrections'] },
  );
}
