import { z } from 'zod';
import { adapted, trustIn, withoutDrift } from '../../../learning/adaptation.ts';
import { giveWay } from '../../../learning/give-way.ts';
import type { Column } from '../../../learning/listwise-loss.ts';
import { deviations, fitSoftmaxRanker } from '../../../learning/softmax-ranker.ts';
import type { SparseVector } from '../../../learning/sparse.ts';
import type { AnalysedTopic } from '../../../text/analysis.ts';
import { outsideRank } from '../../features/outside-rank.ts';
import { mixedSpace } from '../../features/tf-idf.ts';
import type { Confirmed, ContextInput, Env, TrainingTopic } from '../../method.ts';
import { historyFeatures } from './history-features.ts';
import { matchFeatures } from './match-features.ts';
import { PART_FLAGS, rankerPriors } from './priors.ts';
import { unfamiliarity } from './unfamiliarity.ts';

/**
 * A weight applies to its feature divided by the scale, and `unfamiliar` is added to it as far as the paper is so. A
 * feature that is not named here counts for nothing.
 */
export const weightsSchema = z.record(
  z.string(),
  z.object({ weight: z.number(), unfamiliar: z.number().optional(), scale: z.number().positive() }),
);
export type Weights = z.infer<typeof weightsSchema>;

interface Settings {
  penalty: number;
  history: boolean;
  wordVectors: boolean;
}

/**
 * These flags are there so that corrections can teach a lab's conventions. Across a corpus they mostly fit the quirks
 * of single papers, so training from zero holds them back by this factor.
 */
const FOR_CONVENTIONS = {
  flags: ['inRelatedWork', 'inMethods', 'inExperiments', 'inResults', 'inDiscussion'],
  damping: 10,
};
/** Holds back what is learnt of unfamiliar papers alone, so that what holds in any field is learnt from all. */
const UNFAMILIAR_DAMPING = 1.5;

/** These are rare in some fields, where a few sentences would otherwise earn them weights that rule in another. */
const LEAST_SCALES: Record<string, number> = { statistic: 0.2, quantities: 0.05 };

/** Corrections are held to their start this many times as strongly as training holds weights to zero. */
const CORRECTION_PENALTY = 3;

/** The features that depend on the citance. */
export function citanceColumns(
  topic: AnalysedTopic,
  { history, wordVectors }: Settings,
  env: Env,
  input: ContextInput,
): Record<string, Column> {
  giveWay();
  return {
    ...matchFeatures(topic, env.idf(), wordVectors ? env.vectors() : null)(input.citance),
    ...(env.proposals && { outsideRank: outsideRank(topic, input.citance, env.proposals) }),
    ...(history && historyFeatures(mixedSpace(topic, env.idf()), input)),
  };
}

/** Each answer spreads its weight evenly over its sentences. */
function targetOf(answers: readonly Confirmed[]): SparseVector {
  const shares = new Map<number, number>();
  for (const { sentences, weight } of answers) {
    for (const sentence of sentences) shares.set(sentence, (shares.get(sentence) ?? 0) + weight / sentences.length);
  }
  const ids = Int32Array.from(shares.keys()).sort();
  return { ids, values: Float64Array.from(ids, (sentence) => shares.get(sentence)!) };
}

/** Goes through a topic as an annotator would: each citance sees only the answers to those before it. */
function replay({ topic, answers }: TrainingTopic, settings: Settings, env: Env, from: Weights | null) {
  const priors = Object.entries(rankerPriors(topic, env.idf())).filter(([name]) =>
    from ? name in from : !(name in PART_FLAGS),
  );
  const lists = [...Map.groupBy(answers, ({ citance }) => citance)].map(([citance, own]) => {
    const confirmed = answers.filter((answer) => answer.citance.index < citance.index);
    const named = citanceColumns(topic, settings, env, { citance, confirmed });
    return { named, columns: Object.values(named), target: targetOf(own) };
  });
  return {
    names: [...priors.map(([name]) => name), ...Object.keys(lists[0]?.named ?? {})],
    items: topic.sentences.length,
    shift: unfamiliarity(topic, env.idf()),
    shared: priors.map(([, column]) => column),
    lists,
  };
}

/** From zero, or as corrections to the weights `from`. */
export function fit(topics: TrainingTopic[], settings: Settings, env: Env, from: Weights | null): Weights {
  const groups = topics.map((topic) => replay(topic, settings, env, from));
  const names = groups[0]?.names ?? [];
  const known = names.map((name) => from?.[name]);
  const own = known.every(Boolean) ? [] : deviations(groups, names.length);
  const scales = known.map((start, at) => start?.scale ?? Math.max(own[at]!, LEAST_SCALES[names[at]!] ?? 0));
  const damping = [
    ...names.map((name) => (!from && FOR_CONVENTIONS.flags.includes(name) ? FOR_CONVENTIONS.damping : 1)),
    ...names.map(() => UNFAMILIAR_DAMPING),
  ];
  const before = [...known.map((one) => one?.weight ?? 0), ...known.map((one) => one?.unfamiliar ?? 0)];
  const start = Float64Array.from(damping, (factor, at) => factor * before[at]!);
  const fitted = fitSoftmaxRanker(groups, {
    scales: Float64Array.from(damping, (factor, at) => factor * scales[at % names.length]!),
    start,
    penalty: settings.penalty * (from ? CORRECTION_PENALTY : 1),
  });
  const answers = topics.map((topic) => topic.answers.reduce((sum, { weight }) => sum + weight, 0));
  const all = answers.reduce((sum, own) => sum + own, 0);
  // A few badly scanned papers, which look a little unfamiliar, must not speak for every other field.
  const trust = trustIn(answers.reduce((sum, own, at) => sum + own * groups[at]!.shift ** 2, 0));
  const kept = from
    ? adapted(start, withoutDrift(start, fitted), all)
    : fitted.map((weight, at) => (at < names.length ? weight : trust * weight));
  const weights = kept.map((weight, at) => weight / damping[at]!);
  return Object.fromEntries(
    names.map((name, at) => [
      name,
      { weight: weights[at]!, unfamiliar: weights[names.length + at]!, scale: scales[at]! },
    ]),
  );
}
