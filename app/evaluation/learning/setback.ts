// A retrained model has seen every answered paper, so it cannot be tried on any. Its new answers can, in folds by paper:
// one model learns with them and one without, and both are marked on the fold's papers.
import { answerCount } from '../../methods/model-file.ts';
import { retrain } from '../../methods/pipeline.ts';
import { SKILLS, type Skill } from '../../model/learning.ts';
import type { LabelledTopic } from '../../model/topic.ts';
import { sum } from '../counts.ts';
import { foldsByPaper } from '../folds.ts';
import { meanOf, sheetOf, type Model } from './marks.ts';

/** A clear loss is at least so large, in MRR or accuracy, and so many standard errors from none. */
const LEAST_LOSS = 0.02;
const STANDARD_ERRORS = 2;

/** With few answers, half of them teach a model too little to show harm. With many, more folds only cost time. */
const foldsFor = (answers: number): number => (answers < 300 ? 5 : 2);

function isClearLoss(gains: readonly number[]): boolean {
  const mean = meanOf(gains) ?? 0;
  if (gains.length < 2 || mean > -LEAST_LOSS) return false;
  const variance = meanOf(gains.map((gain) => (gain - mean) ** 2))!;
  return -mean > STANDARD_ERRORS * Math.sqrt(variance / (gains.length - 1));
}

/** What the answers to the `fresh` citances make a model clearly worse at, if anything. It starts from `starter`. */
export function setback(starter: Model, topics: readonly LabelledTopic[], fresh: ReadonlySet<string>): Skill | null {
  const { recipe, env } = starter;
  const gains: Record<Skill, number[]> = { spans: [], facets: [] };
  const byId = new Map(topics.map((topic) => [topic.id, topic]));
  for (const fold of foldsByPaper(topics, foldsFor(sum(topics.map(answerCount))), env.seed)) {
    const [training, test] = [fold.training.map((id) => byId.get(id)!), fold.test.map((id) => byId.get(id)!)];
    if (!training.some(({ labels }) => labels.some(({ citance }) => fresh.has(citance)))) continue;
    const sheetAfter = (learnt: LabelledTopic[]) =>
      sheetOf({ recipe, env, weights: retrain(recipe, learnt, env, starter.weights) }, test);
    const now = sheetAfter(training);
    const before = sheetAfter(
      training.map((topic) => ({ ...topic, labels: topic.labels.filter(({ citance }) => !fresh.has(citance)) })),
    );
    for (const skill of SKILLS) before[skill].forEach((mark, at) => gains[skill].push(now[skill][at]! - mark));
  }
  return SKILLS.find((skill) => isClearLoss(gains[skill])) ?? null;
}
