import { describe, expect, it } from 'vitest';
import { centrality, undirectedGraph, type Edge } from '../../../../app/learning/centrality.ts';
import { keyTerms } from '../../../../app/methods/context/key-terms.ts';
import { paperGraph, paperRanks, textSentenceRank } from '../../../../app/methods/context/text-sentence-rank.ts';
import { classifierExamples, tsrSentClass } from '../../../../app/methods/context/tsr-classifiers.ts';
import { sectionMatchFeatures, spanFeatures } from '../../../../app/methods/features/forest-features.ts';
import { answered, rankAll, sectionedPaper, toyEnv, toyTopic } from '../../../support/toy-methods.ts';

const env = toyEnv();
const tag = env.tagger();

const orchard = sectionedPaper({
  Introduction: ['The fruit tree is a source of food.', 'A fruit tree needs water, soil and light.', 'Nobody asked.'],
  Pruning: ['The saw is sharp.', 'We cut each branch of the fruit tree with a saw.', 'A branch is heavy.'],
  Harvest: ['The basket is full.', 'We carry the apple crop in a basket to the truck.', 'The crop was large.'],
});
const ofPruning = 'They cut a branch with a saw.';
const ofHarvest = 'They carry the crop in a basket.';

describe('TextSentenceRank', () => {
  // Nodes 0 and 1 are the sentences; 2, 3 and 4 are "big", "dog" and "cat". The verbs have no node.
  const topic = toyTopic(['The big dog barked.', 'A dog eats cats.'], []);
  const cosine = 1 / (1 + 2 * (Math.log(3 / 2) + 1) ** 2);
  const byHand = (first: number, second: number) => {
    const edges: Edge[] = [
      [0, 1, cosine * first * second],
      [0, 2, first],
      [0, 3, first],
      [1, 3, second],
      [1, 4, second],
      [2, 3, 1],
      [3, 4, 1 / 2],
    ];
    return [...centrality(undirectedGraph(5, edges))].map((share) => expect.closeTo(share, 6));
  };

  it('walks one graph of sentences, nouns and adjectives', () => {
    expect([...paperRanks(topic, tag)]).toEqual(byHand(1, 1));
  });

  it('multiplies every edge of a sentence by its boost, as in equation 2', () => {
    expect([...textSentenceRank(paperGraph(topic, tag), [1.2, 1.9])]).toEqual(byHand(1.2, 1.9));
  });

  it('gives key terms of several words, the best first', () => {
    const terms = keyTerms(toyTopic(orchard, []), tag, 4);

    expect(terms[0]).toEqual({ term: 'fruit tree', score: 1 });
    expect(terms).toHaveLength(4);
    expect(keyTerms(toyTopic(['…'], []), tag)).toEqual([]);
  });
});

describe('modified-tsr', () => {
  const chosen = (citance: string, params: object) =>
    rankAll('modified-tsr', toyTopic(orchard, [citance]), params)[0]!.chosen;

  it('takes the central sentence that is most like the citance, and no sentence that is not central', () => {
    expect(chosen(ofHarvest, { candidates: 4 })).toEqual([7]);
    expect(chosen('Nobody asked.', { candidates: 4 })).not.toEqual([2]);
  });

  it('lets the trade-off decide how far the citance bends the ranking', () => {
    const best = (citance: string, tradeOff: number) => chosen(citance, { candidates: 1, tradeOff });

    expect(best(ofPruning, 0)).toEqual(best(ofHarvest, 0));
    expect([best(ofPruning, 0.9), best(ofHarvest, 0.9)]).toEqual([[4], [7]]);
  });

  it('finds a sentence without a shared word by vector similarity', () => {
    expect(chosen('a car', { similarity: 'vectors' })).toEqual([7]);
    expect(chosen('a car', { tradeOff: 0, candidates: 9, top: 9, similarity: 'vectors' })).toHaveLength(9);
  });
});

describe('the runs with a forest', () => {
  const citances = Array.from({ length: 20 }, (_, at) => (at % 2 ? ofHarvest : ofPruning));
  const topic = toyTopic(orchard, citances);
  const training = answered(
    topic,
    citances.map((_, at) => (at % 2 ? 6 : 5)),
  );

  it('describes a sentence by its section, its position and the terms that it shares', () => {
    expect(spanFeatures(topic, topic.citances[0]!, [5])).toEqual({
      'kind body': 1,
      'title prune': 1,
      sectionNumber: 2,
      position: 5 / 9,
      positionInSection: 2 / 3,
      'shared branch': Math.log(10 / 2),
      sharedCount: 1,
      sharedSum: Math.log(10 / 2),
      sharedMost: Math.log(10 / 2),
    });
  });

  it('describes a section by the tf-idf of the citance’s words among the sections', () => {
    const [introduction, pruning] = sectionMatchFeatures(topic, topic.citances[0]!);

    expect(pruning).toMatchObject({ 'shared branch': 2 * Math.log(4), sharedCount: 3 });
    expect(introduction).toMatchObject({ 'title introduct': 1, sharedCount: 0 });
  });

  it('has one example for each section, or each candidate, of each answer', () => {
    const labels = (part: 'sentence' | 'section') => classifierExamples(part, training, env).map(({ label }) => label);

    expect(labels('section').slice(0, 6)).toEqual([0, 1, 0, 0, 0, 1]);
    expect(labels('sentence')).toHaveLength(20 * 9);
    expect(labels('sentence').filter(Boolean)).toHaveLength(20);
  });

  it('tsr-sent-class learns which candidate is cited, but cannot reach beyond the candidates', () => {
    const chosen = (candidates: number) =>
      rankAll('tsr-sent-class', topic, { candidates }, env, [training])
        .slice(0, 2)
        .flatMap((ranking) => ranking.chosen);

    expect(chosen(9)).toEqual([5, 6]);
    expect(chosen(2)).not.toContain(5);
  });

  it('sect-class-tsr learns the section, and proposes its most central sentence', () => {
    const [pruning, harvest] = rankAll('sect-class-tsr', topic, {}, env, [training]);

    expect([pruning!.chosen, harvest!.chosen]).toEqual([[4], [7]]);
  });

  it('refuses a saved forest whose trees are damaged or endlessly deep', () => {
    const accepts = (tree: unknown) => tsrSentClass.training!.model.safeParse({ classes: 2, trees: [tree] }).success;
    const deep = Array.from({ length: 100_000 }).reduce((tree) => [1, 0, 0, tree], 1);

    expect([[1, 0.5, 0, 1], [1, 0.5, 0, 2], [1, 'x', 0, 1], [1, 0.5, 0], null, deep].map(accepts)).toEqual([
      true,
      false,
      false,
      false,
      false,
      false,
    ]);
  });
});
