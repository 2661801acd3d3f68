import type { Proposal, RankedList } from '../../../app/api/proposals.ts';
import { candidatesOf, isGuess } from '../../../app/methods/candidates.ts';
import { rankedSentences } from '../../../app/methods/context/selection.ts';
import {
  confirmedOf,
  PROPOSAL_STAGES,
  propose,
  proposer,
  retrain,
  trainStage,
  type Weights,
} from '../../../app/methods/pipeline.ts';
import { needsOf } from '../../../app/methods/recipe.ts';
import { trainSummarizer } from '../../../app/methods/summaries/train.ts';
import { searchFor } from '../../../app/methods/word-search.ts';
import type { Answer } from '../../../app/model/answer.ts';
import { citanceNumber, publicId } from '../../../app/model/citance.ts';
import type { Span } from '../../../app/model/paper.ts';
import type { RankedLine } from '../../../app/model/ranked-line.ts';
import type { Stage } from '../../../app/model/recipe.ts';
import { sentenceSpans, sentencesOf } from '../../../app/model/spans.ts';
import type { LabelledTopic } from '../../../app/model/topic.ts';
import { analyseTopic, type AnalysedTopic, forgetAnalyses } from '../../../app/text/analysis.ts';
import { cached } from '../../../app/text/cached.ts';
import { startEngine, type Engine, type StartedEngine } from '../../engine/engine.ts';
import { loadEnv } from '../../engine/method-env.ts';
import { starterFor } from '../../engine/starter.ts';
import { bundledVectors } from '../../engine/word-knowledge.ts';

/** Its labels are those that may steer. */
export interface Asking extends Pick<LabelledTopic, 'paper' | 'citances' | 'labels'> {
  /** An index into the citances. */
  citance: number;
  /** The annotator's own picks, if only their facet is wanted. */
  spans: Span[] | null;
  /** The weights were trained on an earlier answer to this citance. */
  learnt: boolean;
}

type Made = Omit<Proposal, 'method' | 'model' | 'caveat'>;

/** So far down a ranking, the strip beside the paper shades it. */
const SHADED = 30;

/** An engine that the thread keeps is started once. */
const started = cached((engine: Engine) => startEngine(engine, PROPOSAL_STAGES));

const proposerOf = cached(({ recipe, weights, env }: StartedEngine, { paper, citances }: AnalysedTopic) =>
  proposer(recipe, weights, { paper, citances: citances.map(({ source }) => source) }, env),
);

function proposalFor(engine: StartedEngine, asking: Asking): Made {
  const prepared = proposerOf(engine, analyseTopic(asking));
  const { topic } = prepared;
  const citance = topic.citances[asking.citance]!;
  const confirmed = confirmedOf(topic, asking.labels);
  if (asking.spans) {
    const facets = prepared.facets({ citance, sentences: sentencesOf(topic.paper, asking.spans), confirmed });
    return { candidates: [], ranked: [], proposed: [], guess: false, ...facets };
  }
  const ranking = prepared.rank(citance, confirmed);
  const candidates = candidatesOf(topic, { citance, confirmed }, ranking);
  const proposed = ranking.chosen.filter((chosen) => candidates.some(({ sentence }) => sentence === chosen));
  return {
    candidates,
    ranked: rankedSentences(topic.paper, ranking, SHADED),
    proposed,
    guess: isGuess(ranking),
    ...prepared.facets({ citance, sentences: proposed, confirmed, proposed: true }),
  };
}

type Deeper = Omit<Asking, 'spans' | 'learnt'> & { engine: Engine; depth: number; words?: string };

async function rankingFor({ engine, depth, words, ...asking }: Deeper): Promise<RankedList> {
  const prepared = proposerOf(await started(engine), analyseTopic(asking));
  const { topic } = prepared;
  const input = { citance: topic.citances[asking.citance]!, confirmed: confirmedOf(topic, asking.labels) };
  const ranking = prepared.rank(input.citance, input.confirmed);
  const ranked = rankedSentences(topic.paper, ranking);
  if (words === undefined) return { listed: candidatesOf(topic, input, ranking, depth), total: ranked.length };
  // A lab's vectors are used where the methods use them, since only then is their file known to be sound.
  const own = needsOf(engine.recipe, PROPOSAL_STAGES).includes('vectors');
  const found = searchFor(topic, words, own ? (await started(engine)).env.vectors() : bundledVectors(), ranked);
  return { listed: found.slice(0, depth), total: found.length };
}

export interface ProposedCitance {
  citance: string;
  line: RankedLine;
  /** The proposal in the shape that the answer tables take. */
  answer: Answer;
}

function runOf({ recipe, weights, env }: StartedEngine, topic: LabelledTopic, depth: number): ProposedCitance[] {
  const { paper } = topic;
  const sidOf = (sentence: number): number => paper.sentences[sentence]!.sid!;
  return Array.from(propose(recipe, weights, topic, env, topic.labels), ({ citance, ranking, facet }) => {
    const { id, citing, text } = citance.source;
    const number = citanceNumber(citance.source);
    const { scores, chosen } = ranking;
    const best = rankedSentences(paper, ranking, depth).map((at) => ({ sid: sidOf(at), score: scores[at]! }));
    const facets = facet === null ? [] : [facet];
    return {
      citance: id,
      line: {
        topic: topic.id,
        citance: publicId(citance.source),
        number,
        citing,
        text,
        ranking: best,
        sids: chosen.map(sidOf),
        facet,
      },
      answer:
        chosen.length === 0
          ? { kind: 'no-match' }
          : { kind: 'spans', paper: paper.id, spans: sentenceSpans(paper, chosen), facets },
    };
  });
}

interface Work {
  engine: Engine;
  topics: LabelledTopic[];
}

export const tasks = {
  async forCitance({ engine, ...asking }: Asking & { engine: Engine }): Promise<Made> {
    const made = proposalFor(await started(engine), asking);
    const starter = starterFor(engine);
    if (asking.learnt || starter.hasSeen({ id: asking.paper.work, paper: asking.paper })) return made;
    const { candidates, facet } = starter.engine === engine ? made : proposalFor(await started(starter.engine), asking);
    return { ...made, starter: { candidates: candidates.map(({ sentence }) => sentence), facet } };
  },

  ranking: rankingFor,

  /** For the citances that the topic's labels leave open. */
  async propose({
    engine,
    topic,
    depth,
  }: {
    engine: Engine;
    topic: LabelledTopic;
    depth: number;
  }): Promise<ProposedCitance[]> {
    forgetAnalyses();
    return runOf(await started(engine), topic, depth);
  },

  /** From zero. */
  async train({ engine: { recipe, env: spec }, topics, stage }: Work & { stage: Stage }): Promise<Weights> {
    const env = await loadEnv(spec, recipe);
    return stage === 'summary' ? trainSummarizer(recipe, topics, env) : trainStage(stage, recipe[stage], topics, env);
  },

  /** From the engine's weights, or the bundled ones. */
  async retrain({ engine, topics }: Work): Promise<Weights> {
    const { recipe, env, weights } = await started(engine);
    return retrain(recipe, topics, env, weights);
  },
};
