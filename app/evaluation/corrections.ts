/** Whether corrections help on the next paper: a starter learns from some papers' answers, and is scored on others. */
import { seededRandom, shuffled } from '../learning/random.ts';
import type { Env } from '../methods/method.ts';
import { answerCount } from '../methods/model-file.ts';
import { PROPOSAL_STAGES, trainStage, type ProposalStage, type Weights } from '../methods/pipeline.ts';
import { methodOf } from '../methods/registry.ts';
import { paperDigest } from '../methods/seen-papers.ts';
import type { RowLabel } from '../model/experiment.ts';
import type { Choice } from '../model/recipe.ts';
import type { LabelledTopic } from '../model/topic.ts';
import { casesOf, goldAnswers, hasGold } from './cases.ts';
import { addFacetMeasures } from './facet-measures.ts';
import { foldsByPaper } from './folds.ts';
import type { CorrectionRound, Corrections, Outcome, Plan } from './plan.ts';
import { addRankingMeasures } from './span-measures.ts';
import type { Tally } from './tally.ts';
import { goldSpanCases, rankedSpans } from './task1-outcomes.ts';
import { MAJORITY } from './variants.ts';

/** The numbers of answers after which the model is scored. */
export const CORRECTION_POINTS = [10, 25, 50, 100, 200];
/** Into how many folds a test set is dealt, whose papers are both answered and scored. */
const TEST_SET_FOLDS = 10;

const idsOf = (topics: readonly LabelledTopic[]): string[] => topics.map(({ id }) => id);
const answersIn = (topics: readonly LabelledTopic[]): number =>
  topics.reduce((sum, topic) => sum + answerCount(topic), 0);

/**
 * Decides which papers are answered, in an order drawn from the seed, and which are scored. With `trainStarter`, at
 * least half of a fold's other papers are not answered, and are kept for the starter to learn from.
 */
export function correctionRounds(
  { topics, folds }: Pick<Plan, 'topics' | 'folds'>,
  { testSet, trainStarter }: { testSet: boolean; trainStarter: boolean },
): Pick<Corrections, 'rounds' | 'points'> {
  const answered = new Map(topics.filter(hasGold).map((topic) => [topic.id, topic]));
  const topicsOf = (ids: readonly string[]): LabelledTopic[] => ids.flatMap((id) => answered.get(id) ?? []);
  const rounds = folds.flatMap(({ training, test, seed }, fold): CorrectionRound[] => {
    const pairs = testSet ? foldsByPaper(topicsOf(test), TEST_SET_FOLDS, seed) : [{ training, test }];
    return pairs.map((pair, at) => {
      const copies = [...Map.groupBy(topicsOf(pair.training), ({ paper }) => paperDigest(paper)).values()];
      const papers = shuffled(copies, seededRandom(1000 * seed + fold + at));
      const most = trainStarter ? Math.floor(papers.length / 2) : papers.length;
      let count = 0;
      while (count < most && answersIn(papers.slice(0, count).flat()) < CORRECTION_POINTS.at(-1)!) count++;
      const others = trainStarter ? idsOf(papers.slice(count).flat()) : [];
      return {
        fold,
        training: testSet ? null : others,
        answered: idsOf(papers.slice(0, count).flat()),
        test: idsOf(topicsOf(pair.test)),
      };
    });
  });
  const fewest = rounds.length > 0 ? Math.min(...rounds.map((round) => answersIn(topicsOf(round.answered)))) : 0;
  return { rounds, points: CORRECTION_POINTS.filter((point) => point <= fewest) };
}

/** The topics with only their first answered citances, `count` in all. */
function firstAnswers(topics: readonly LabelledTopic[], count: number): LabelledTopic[] {
  return topics.map((topic) => {
    const withSpans = new Set(topic.labels.flatMap(({ citance, answer }) => (answer.kind === 'spans' ? citance : [])));
    const kept = new Set(topic.citances.flatMap(({ id }) => (withSpans.has(id) ? id : [])).slice(0, count));
    count -= kept.size;
    return { ...topic, labels: topic.labels.filter(({ citance }) => kept.has(citance)) };
  });
}

function tallyOf(stage: ProposalStage, choice: Choice, weights: Weights, topic: LabelledTopic, env: Env): Tally {
  const tally: Tally = new Map();
  if (stage === 'facets') addFacetMeasures(tally, goldSpanCases({ env }, topic, { choice, weights }, false));
  else addRankingMeasures(tally, casesOf(goldAnswers(topic), rankedSpans({ env }, topic, choice, weights, false)));
  return tally;
}

/** Scores each method that learns, in one fold's rounds: as the starter, and at each point. No paper sees its own answers. */
export function correctionOutcomes(plan: Plan, fold: number, env: Env): Outcome[] {
  const { starter, rounds, points } = plan.corrections!;
  const byId = new Map(plan.topics.map((topic) => [topic.id, topic]));
  const topicsOf = (ids: readonly string[]): LabelledTopic[] => ids.map((id) => byId.get(id)!);
  const hasFacets = (topics: LabelledTopic[]): boolean =>
    topics.flatMap(goldAnswers).some((answers) => answers.some(({ facets }) => facets.length > 0));

  return PROPOSAL_STAGES.flatMap((stage) =>
    plan.variants[stage].flatMap(({ name, choice }) => {
      if (name === MAJORITY || !methodOf(stage, choice.method).training) return [];
      const starterOn = (ids: readonly string[]): Weights | null => {
        if (name in starter) return { [choice.method]: starter[name] };
        const training = topicsOf(ids);
        const usable = stage === 'facets' ? hasFacets(training) : training.some(hasGold);
        return usable ? trainStage(stage, choice, training, env) : null;
      };
      const rowAt = (answers: number): RowLabel => ({
        stage: 'corrections',
        name: answers === 0 ? 'starter' : `after ${answers}`,
        on: name,
        against: 'starter',
        answers,
      });
      let shared: Weights | null | undefined;
      return rounds
        .filter((round) => round.fold === fold)
        .flatMap(({ training, answered, test }) => {
          const start = training ? starterOn(training) : (shared ??= starterOn(plan.folds[fold]!.training));
          const scored = topicsOf(test).filter((topic) => stage === 'context' || hasFacets([topic]));
          if (!start || scored.length === 0) return [];
          return [0, ...points].flatMap((answers) => {
            const weights = trainStage(stage, choice, firstAnswers(topicsOf(answered), answers), env, start);
            return scored.map((topic) => ({
              row: rowAt(answers),
              topic: topic.id,
              tally: tallyOf(stage, choice, weights, topic, env),
            }));
          });
        });
    }),
  );
}
