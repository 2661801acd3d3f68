// The two runs of Klampfl, Rexha and Kern (2016) that pair TextSentenceRank with a random forest.
import type { z } from 'zod';
import { forestVotes, type Forest, type ForestExample } from '../../learning/forest.ts';
import type { SparseVector } from '../../learning/sparse.ts';
import type { AnalysedCitance, AnalysedTopic } from '../../text/analysis.ts';
import { cached } from '../../text/cached.ts';
import type { Tagger } from '../../text/tags.ts';
import { forestRow, sectionMatchFeatures, sectionSentences, spanFeatures } from '../features/forest-features.ts';
import { meanVectorCosines } from '../features/vector-overlap.ts';
import { FOREST_MIN_ANSWERS, forestOf, forestSchema, treesParam } from '../forest-model.ts';
import type { Contextualizer, Env, TrainingTopic } from '../method.ts';
import { bestIndexes, bestSentences } from './selection.ts';
import { jointGraph, paperRanks, textSentenceRank } from './text-sentence-rank.ts';
import { candidatesParam, CENTRAL, rankingFrom, tsrNeeds, tsrParams, type TsrParams } from './tsr-runs.ts';

const sectionParams = tsrParams.extend({ trees: treesParam });
const sentenceParams = sectionParams.extend({ candidates: candidatesParam });
type SectionParams = z.infer<typeof sectionParams>;
type SentenceParams = z.infer<typeof sentenceParams>;

const centralSentences = cached((topic: AnalysedTopic, tag: Tagger): number[] =>
  bestSentences(topic.paper, paperRanks(topic, tag).subarray(0, topic.sentences.length)),
);

/** The section's sentences that can be picked, by TextSentenceRank on that section alone. */
const centralInSection = cached((topic: AnalysedTopic, tag: Tagger, section: number): number[] => {
  const members = sectionSentences(topic)[section]!;
  const ranks = textSentenceRank(
    jointGraph(
      topic,
      tag,
      members.map((sentence) => topic.sentences[sentence]!),
    ),
  );
  const order = bestIndexes(ranks.subarray(0, members.length)).map((at) => members[at]!);
  return order.filter((sentence) => topic.paper.sentences[sentence]!.sid !== null);
});

/** The feature that section 5 suggests: the greatest cosine of the citance with one of the sentences, if it is asked for. */
function vectorFeature(topic: AnalysedTopic, citance: AnalysedCitance, { similarity }: TsrParams, env: Env) {
  const cosines = similarity === 'vectors' ? meanVectorCosines(topic, env.vectors(), citance) : [];
  return (sentences: readonly number[]) => ({
    vectorCosine: sentences.reduce((best, sentence) => Math.max(best, cosines[sentence] ?? 0), 0),
  });
}

function sentenceRow(topic: AnalysedTopic, citance: AnalysedCitance, params: TsrParams, env: Env) {
  const nearness = vectorFeature(topic, citance, params, env);
  return (sentence: number) => forestRow({ ...spanFeatures(topic, citance, [sentence]), ...nearness([sentence]) });
}

function sectionRows(topic: AnalysedTopic, citance: AnalysedCitance, params: TsrParams, env: Env): SparseVector[] {
  const nearness = vectorFeature(topic, citance, params, env);
  return sectionMatchFeatures(topic, citance).map((features, section) =>
    forestRow({ ...features, ...nearness(sectionSentences(topic)[section]!) }),
  );
}

/** The cited sentences are the positive examples, and the other central sentences the negative ones. */
function sentenceExamples({ topic, answers }: TrainingTopic, params: SentenceParams, env: Env): ForestExample[] {
  const candidates = centralSentences(topic, env.tagger()).slice(0, params.candidates);
  return answers.flatMap(({ citance, sentences, weight }) => {
    const rowOf = sentenceRow(topic, citance, params, env);
    const all = [...new Set([...candidates, ...sentences])];
    return all.map((sentence) => ({ row: rowOf(sentence), label: +sentences.includes(sentence), weight }));
  });
}

function sectionExamples({ topic, answers }: TrainingTopic, params: TsrParams, env: Env): ForestExample[] {
  return answers.flatMap(({ citance, sentences, weight }) => {
    const cited = sentences.map((sentence) => topic.paper.sentences[sentence]!.section);
    return sectionRows(topic, citance, params, env).map((row, at) => ({ row, label: +cited.includes(at), weight }));
  });
}

/** What a forest learns from with the default parameters, so that it can be judged alone as in Tables 1 and 2. */
export function classifierExamples(part: 'sentence' | 'section', topic: TrainingTopic, env: Env): ForestExample[] {
  return (part === 'sentence' ? sentenceExamples : sectionExamples)(topic, sentenceParams.parse({}), env);
}

function training<Params extends SectionParams>(
  examplesOf: (topic: TrainingTopic, params: Params, env: Env) => ForestExample[],
): Contextualizer<Params, Forest>['training'] {
  return {
    model: forestSchema,
    minAnswers: FOREST_MIN_ANSWERS,
    train(topics, params, env, start) {
      const examples = topics.flatMap((topic) => examplesOf(topic, params, env));
      return forestOf({ topics, examples, classes: 2, trees: params.trees, seed: env.seed }, start);
    },
  };
}

/** For each row, the share of the trees that call it positive. */
function votesFor(forest: Forest, rows: readonly SparseVector[]): number[] {
  return rows.map((row) => forestVotes(forest, row)[1] ?? 0);
}

const support = (share: number, what: string): string => `${Math.round(100 * share)}% of the trees vote for ${what}`;

/** Where the paper's classifier accepts or rejects each candidate, we rank by votes, so that there is always an answer. */
export const tsrSentClass: Contextualizer<SentenceParams, Forest> = {
  id: 'tsr-sent-class',
  label: 'TextSentenceRank, then a forest',
  description: 'A random forest chooses among the paper’s most central sentences.',
  source: 'Klampfl, Rexha and Kern (2016), section 2.3 and equation 1',
  params: sentenceParams,
  needs: tsrNeeds,
  training: training(sentenceExamples),
  prepare(topic, params, forest, env) {
    const central = centralSentences(topic, env.tagger());
    return ({ citance }) => {
      const rows = central.slice(0, params.candidates).map(sentenceRow(topic, citance, params, env));
      const votes = votesFor(forest, rows);
      const order = [...bestIndexes(votes).map((at) => central[at]!), ...central.slice(params.candidates)];
      return rankingFrom(topic, order, params.top, (sentence) => {
        const share = votes[central.indexOf(sentence)];
        return share === undefined ? [] : [CENTRAL, support(share, 'it')];
      });
    };
  },
};

export const sectClassTsr: Contextualizer<SectionParams, Forest> = {
  id: 'sect-class-tsr',
  label: 'A forest, then TextSentenceRank',
  description: 'A random forest chooses the section, and its most central sentence is proposed.',
  source: 'Klampfl, Rexha and Kern (2016), section 2.4 and equation 1',
  params: sectionParams,
  needs: tsrNeeds,
  training: training<SectionParams>(sectionExamples),
  prepare(topic, params, forest, env) {
    return ({ citance }) => {
      const votes = votesFor(forest, sectionRows(topic, citance, params, env));
      const centralIn = (section: number): number[] => centralInSection(topic, env.tagger(), section);
      return rankingFrom(topic, bestIndexes(votes).flatMap(centralIn), params.top, (sentence) => {
        const { section } = topic.paper.sentences[sentence]!;
        const central = centralIn(section)[0] === sentence ? ['the most central in its section'] : [];
        return [support(votes[section]!, 'its section'), ...central];
      });
    };
  },
};
