import { candidatesOf } from '../../../app/methods/candidates.ts';
import {
  confirmedOf,
  PROPOSAL_STAGES,
  propose,
  proposer,
  retrain,
  trainStage,
  type Weights,
} from '../../../app/methods/pipeline.ts';
import { trainSummarizer } from '../../../app/methods/summaries/train.ts';
import type { Answer } from '../../../app/model/answer.ts';
import type { Candidate } from '../../../app/model/candidate.ts';
import type { Facet } from '../../../app/model/facets.ts';
import type { Paper, Span } from '../../../app/model/paper.ts';
import type { Stage } from '../../../app/model/recipe.ts';
import { sentenceSpans, sentencesOf } from '../../../app/model/spans.ts';
import type { LabelledTopic } from '../../../app/model/topic.ts';
import { analyseTopic, type AnalysedTopic } from '../../../app/text/analysis.ts';
import { cached } from '../../../app/text/cached.ts';
import { startEngine, type Engine, type StartedEngine } from '../../engine/engine.ts';
import { loadEnv } from '../../engine/method-env.ts';

/** Its labels are those that may steer. */
export interface Question extends Pick<LabelledTopic, 'paper' | 'citances' | 'labels'> {
  /** An index into the citances. */
  citance: number;
  /** The annotator's own picks, if only their facet is wanted. */
  spans: Span[] | null;
}

export interface Suggestion {
  candidates: Candidate[];
  proposed: number[];
  facet: Facet | null;
}

/** Weights and papers are too large to send along with every question, so the thread keeps the last of each. */
let serving: { key: string; engine: StartedEngine } | null = null;
let lastPaper: Paper | null = null;

interface BriefQuestion extends Omit<Question, 'paper'> {
  /** Names the engine, which is null if it was sent before. */
  key: string;
  engine: Engine | null;
  /** Only its id, if it was sent before. */
  paper: Paper | string;
}

const proposerOf = cached(({ recipe, weights, env }: StartedEngine, { paper, citances }: AnalysedTopic) =>
  proposer(recipe, weights, { paper, citances: citances.map(({ source }) => source) }, env),
);

function suggest(engine: StartedEngine, question: Question): Suggestion {
  const prepared = proposerOf(engine, analyseTopic(question));
  const { topic } = prepared;
  const citance = topic.citances[question.citance]!;
  const confirmed = confirmedOf(topic, question.labels);
  if (question.spans) {
    const facet = prepared.facet(citance, sentencesOf(topic.paper, question.spans), confirmed);
    return { candidates: [], proposed: [], facet };
  }
  const ranking = prepared.rank(citance, confirmed);
  const candidates = candidatesOf(topic, { citance, confirmed }, ranking);
  const proposed = ranking.chosen.filter((chosen) => candidates.some(({ sentence }) => sentence === chosen));
  return { candidates, proposed, facet: prepared.facet(citance, proposed, confirmed) };
}

function runOf({ recipe, weights, env }: StartedEngine, topic: LabelledTopic): Map<string, Answer> {
  const { paper } = topic;
  return new Map(
    propose(recipe, weights, topic, env, topic.labels).map(({ citance, ranking: { chosen }, facet }) => [
      citance.source.id,
      chosen.length === 0
        ? { kind: 'no-match' }
        : {
            kind: 'spans',
            paper: paper.id,
            spans: sentenceSpans(paper, chosen),
            facets: facet === null ? [] : [facet],
          },
    ]),
  );
}

interface Work {
  engine: Engine;
  topics: LabelledTopic[];
}

/** From the engine's weights, or the bundled ones. */
async function retrainOn({ engine, topics }: Work): Promise<Weights> {
  const { recipe, env, weights } = await startEngine(engine, PROPOSAL_STAGES);
  return retrain(recipe, topics, env, weights);
}

interface Retraining {
  engine: Engine;
  /** One for each topic. Those that are not among the `fresh` were in the retraining before. */
  keys: string[];
  fresh: Map<string, LabelledTopic>;
}

let trainedOn = new Map<string, LabelledTopic>();

export const tasks = {
  /** Null if the thread does not have the engine or the paper: ask again and send them. */
  async suggest({ key, engine, paper, ...question }: BriefQuestion): Promise<Suggestion | null> {
    if (engine) serving = { key, engine: await startEngine(engine, PROPOSAL_STAGES) };
    if (typeof paper !== 'string') lastPaper = paper;
    else if (paper !== lastPaper?.id) return null;
    return serving?.key === key ? suggest(serving.engine, { ...question, paper: lastPaper }) : null;
  },

  /** For each topic, answers by citance for those that its labels leave open. */
  async propose({ engine, topics }: Work): Promise<Map<string, Answer>[]> {
    const started = await startEngine(engine, PROPOSAL_STAGES);
    return topics.map((topic) => runOf(started, topic));
  },

  /** From zero. */
  async train({ engine: { recipe, env: spec }, topics, stage }: Work & { stage: Stage }): Promise<Weights> {
    const env = await loadEnv(spec, recipe);
    return stage === 'summary' ? trainSummarizer(recipe, topics, env) : trainStage(stage, recipe[stage], topics, env);
  },

  retrain: retrainOn,

  /** Null if the thread lacks one of the topics: ask again and send them all. */
  async retrainAgain({ engine, keys, fresh }: Retraining): Promise<Weights | null> {
    const topics = keys.flatMap((key) => fresh.get(key) ?? trainedOn.get(key) ?? []);
    if (topics.length < keys.length) return null;
    trainedOn = new Map(keys.map((key, at) => [key, topics[at]!]));
    return retrainOn({ engine, topics });
  },
};
