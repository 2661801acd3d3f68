import type { Citance } from '../model/citance.ts';
import type { Facet, FacetScheme } from '../model/facets.ts';
import type { Paper } from '../model/paper.ts';
import type { Choice, Recipe, Stage } from '../model/recipe.ts';
import { Refusal } from '../model/refusal.ts';
import { sentencesOf } from '../model/spans.ts';
import type { Label, LabelledTopic } from '../model/topic.ts';
import { analyseTopic, type AnalysedCitance, type AnalysedTopic } from '../text/analysis.ts';
import type { AnyMethod, Confirmed, Env, FacetInput, FacetScores, Ranking, TrainingTopic } from './method.ts';
import { answerCount } from './model-file.ts';
import { resolve } from './recipe.ts';
import { methodOf } from './registry.ts';

/** What training has learnt, by method id. It survives JSON. */
export type Weights = Record<string, unknown>;

/** The stages that make a proposal. */
export const PROPOSAL_STAGES = ['context', 'facets'] as const satisfies Stage[];
export type ProposalStage = (typeof PROPOSAL_STAGES)[number];

type TopicText = { paper: Paper; citances: readonly Citance[] };

/** The labels that methods learn from: those with spans in this paper. */
export function confirmedOf(topic: AnalysedTopic, labels: readonly Label[]): Confirmed[] {
  const citances = new Map(topic.citances.map((citance) => [citance.source.id, citance]));
  return labels.flatMap(({ citance: id, answer, weight }) => {
    const citance = citances.get(id);
    if (!citance || answer.kind !== 'spans') return [];
    const sentences = sentencesOf(topic.paper, answer.spans);
    return sentences.length > 0 ? { citance, sentences, facets: answer.facets, weight } : [];
  });
}

/** The topics that have something to learn from, analysed. */
export function trainingTopics(topics: readonly LabelledTopic[]): TrainingTopic[] {
  return topics.flatMap((labelled) => {
    if (labelled.labels.length === 0) return [];
    const topic = analyseTopic(labelled);
    const answers = confirmedOf(topic, labelled.labels);
    return answers.length > 0 ? { topic, answers } : [];
  });
}

/** The weights of one stage, from zero or from those in `start`; none if its method needs no training. */
export function trainStage(
  stage: ProposalStage,
  choice: Choice,
  topics: readonly LabelledTopic[],
  env: Env,
  start: Weights = {},
): Weights {
  const { method, params } = resolve(stage, choice);
  if (!method.training) return {};
  const examples = trainingTopics(topics);
  const from = start[method.id] ?? null;
  if (examples.length > 0) return { [method.id]: method.training.train(examples, params, env, from) };
  if (from) return { [method.id]: from };
  throw new Refusal(
    'bad-input',
    `There are no answers with cited sentences to train ${method.id} on. Add answered topics.`,
  );
}

/** Trains a recipe's contextualizer and facet classifier. The same recipe, labels and seed give the same weights. */
export function train(recipe: Recipe, topics: readonly LabelledTopic[], env: Env, start: Weights = {}): Weights {
  return {
    ...trainStage('context', recipe.context, topics, env, start),
    ...trainStage('facets', recipe.facets, topics, env, start),
  };
}

/**
 * Learns from corrections. A method goes on from its weights in `start`. One that has none there trains on the
 * corrections alone, once there are enough of them.
 */
export function retrain(recipe: Recipe, topics: readonly LabelledTopic[], env: Env, start: Weights): Weights {
  const answers = topics.reduce((sum, topic) => sum + answerCount(topic), 0);
  const stages = PROPOSAL_STAGES.filter((stage) => {
    const { id, training } = methodOf(stage, recipe[stage].method);
    return id in start || answers >= (training?.minAnswers ?? 1);
  });
  return stages.reduce(
    (weights, stage) => ({ ...weights, ...trainStage(stage, recipe[stage], topics, env, start) }),
    start,
  );
}

/** What to pass to the method's `prepare`. */
export function modelFor({ id, training }: AnyMethod, weights: Weights): unknown {
  if (!training) return null;
  if (weights[id]) return weights[id];
  throw new Refusal('bad-input', `${id} must be trained first. Give it answers to train on, or a model.`, {
    options: ['train', 'model'],
  });
}

interface FacetChoice {
  /** Null if none of the scheme's facets has a score. */
  facet: Facet | null;
  /** The second best, if it is close. */
  runnerUp: Facet | null;
}

/** The scheme's facets with the highest scores, the earlier on a tie. */
function bestFacets({ facets }: FacetScheme, scores: FacetScores, close = 0): FacetChoice {
  const scored = facets.flatMap(({ id }) => (scores.has(id) ? { id, score: scores.get(id)! } : []));
  const [first, second] = scored.sort((a, b) => b.score - a.score);
  return { facet: first?.id ?? null, runnerUp: second && first!.score - second.score < close ? second.id : null };
}

export interface Proposer {
  topic: AnalysedTopic;
  /** Answers for the citance itself are taken out of `confirmed`, here and in `facets`. */
  rank(citance: AnalysedCitance, confirmed: readonly Confirmed[]): Ranking;
  facets(input: FacetInput): FacetChoice;
}

/** A recipe made ready for one topic. Each stage is prepared when it is first used. */
export function proposer(recipe: Recipe, weights: Weights, text: TopicText, env: Env): Proposer {
  const topic = analyseTopic(text);
  const context = resolve('context', recipe.context);
  const facets = resolve('facets', recipe.facets);
  let ranker: ReturnType<typeof context.method.prepare> | undefined;
  let classifier: ReturnType<typeof facets.method.prepare> | undefined;
  const others = (citance: AnalysedCitance, confirmed: readonly Confirmed[]): Confirmed[] =>
    confirmed.filter((answer) => answer.citance.index !== citance.index);
  return {
    topic,
    rank(citance, confirmed) {
      ranker ??= context.method.prepare(topic, context.params, modelFor(context.method, weights), env);
      return ranker({ citance, confirmed: others(citance, confirmed) });
    },
    facets(input) {
      const own = context.method.facetFor?.(topic, input, env);
      if (env.scheme.facets.some(({ id }) => id === own)) return { facet: own!, runnerUp: null };
      classifier ??= facets.method.prepare(topic, facets.params, modelFor(facets.method, weights), env);
      const scores = classifier({ ...input, confirmed: others(input.citance, input.confirmed) });
      return bestFacets(env.scheme, scores, facets.method.close);
    },
  };
}

export interface RankedProposal {
  citance: AnalysedCitance;
  ranking: Ranking;
  /** For the chosen sentences. */
  facet: Facet | null;
}

/**
 * A proposal for each citance, in order. Only the labels passed as `steering` are taken into account, never those that
 * the topic may carry; citances that they answer get no proposal. Each is made when it is asked for, because
 * the rankings of a large topic do not fit in memory together.
 */
export function* propose(
  recipe: Recipe,
  weights: Weights,
  text: TopicText,
  env: Env,
  steering: readonly Label[] = [],
): Generator<RankedProposal> {
  const prepared = proposer(recipe, weights, text, env);
  const confirmed = confirmedOf(prepared.topic, steering);
  const answered = new Set(steering.map(({ citance }) => citance));
  for (const citance of prepared.topic.citances) {
    if (answered.has(citance.source.id)) continue;
    const ranking = prepared.rank(citance, confirmed);
    const { facet } = prepared.facets({ citance, sentences: ranking.chosen, confirmed, proposed: true });
    yield { citance, ranking, facet };
  }
}
