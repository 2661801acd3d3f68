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
import type { Span } from '../../../app/model/paper.ts';
import type { Stage } from '../../../app/model/recipe.ts';
import { sentenceSpans, sentencesOf } from '../../../app/model/spans.ts';
import type { LabelledTopic } from '../../../app/model/topic.ts';
import { analyseTopic, type AnalysedTopic } from '../../../app/text/analysis.ts';
import { cached } from '../../../app/text/cached.ts';
import { startEngine, type Engine, type StartedEngine } from '../engine.ts';
import { loadEnv } from '../method-env.ts';

export interface Question {
  /** Its labels are those that may steer. */
  topic: LabelledTopic;
  /** An index into its citances. */
  citance: number;
  /** The annotator's own picks, if only their facet is wanted. */
  spans: Span[] | null;
}

export interface Suggestion {
  candidates: Candidate[];
  proposed: number[];
  facet: Facet | null;
}

/** The engine that this thread was last sent. Weights are too large to send along with every question. */
let serving: { key: string; engine: StartedEngine } | null = null;

const proposerOf = cached(({ recipe, weights, env }: StartedEngine, { paper, citances }: AnalysedTopic) =>
  proposer(recipe, weights, { paper, citances: citances.map(({ source }) => source) }, env),
);

function suggest(engine: StartedEngine, question: Question): Suggestion {
  const prepared = proposerOf(engine, analyseTopic(question.topic));
  const { topic } = prepared;
  const citance = topic.citances[question.citance]!;
  const confirmed = confirmedOf(topic, question.topic.labels);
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

export const tasks = {
  /** Null if the thread does not have the engine with this key: ask again and send it. */
  async suggest(input: { key: string; engine: Engine | null; question: Question }): Promise<Suggestion | null> {
    if (input.engine) serving = { key: input.key, engine: await startEngine(input.engine, PROPOSAL_STAGES) };
    return serving?.key === input.key ? suggest(serving.engine, input.question) : null;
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

  /** From the engine's weights, or the bundled ones. */
  async retrain({ engine, topics }: Work): Promise<Weights> {
    const { recipe, env, weights } = await startEngine(engine, PROPOSAL_STAGES);
    return retrain(recipe, topics, env, weights);
  },
};
