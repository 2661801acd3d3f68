import { describe, expect, it } from 'vitest';
import { pairFeatures, supervised } from '../../../../app/methods/context/supervised.ts';
import { answered, rankAll, toyEnv, toyTopic } from '../../../support/toy-methods.ts';

const env = toyEnv();
const params = supervised.params.parse({});
const { train, weights } = supervised.training!;
const subjects = ['parser', 'tagger', 'corpus', 'lexicon', 'grammar', 'decoder'];
const topic = toyTopic(
  subjects.map((subject) => `We built the ${subject}.`),
  Array.from({ length: 60 }, (_, at) => `Their ${subjects[at % 6]} is well known.`),
);
const matching = topic.citances.map((_, at) => at % 6);

describe('the supervised ranker', () => {
  it('measures the features of a pair as they come out by hand', () => {
    const pair = toyTopic(['truck apple apple'], ['car apple']);
    const features = pairFeatures(pair, env.vectors(), pair.citances[0]!, 'repaired');

    expect(features.wordMatch[0]).toBeCloseTo(1 / (2 + 2));
    expect(features.fuzzyMatch[0]).toBeCloseTo(5 / (8 + 10));
    expect(features.alignment[0]).toBeCloseTo((Math.log(4) / Math.log(99) + 1) / 2);
    expect(features.meanVectors[0]).toBeCloseTo((0.8 + 2) / Math.sqrt(2 * 5));
    expect(features.counts[0]).toBeCloseTo(2 / Math.sqrt(2 * 5));
    expect(features.gramCounts[0]).toBeCloseTo(10 / Math.sqrt(8 * 25));
  });

  it('carries what it learnt to another paper', () => {
    const other = toyTopic(['Fruit', 'Motors hum.', 'Plums ripen late.'], ['They saw plums ripen.']);

    expect(rankAll('supervised', other, { top: 1 }, env, [answered(topic, matching)])[0]!.chosen).toEqual([2]);
  });

  it('shows nine named weights, the greatest first, whose sizes add up to 1', () => {
    const shown = weights!(train([answered(topic, matching)], params, env, null));

    expect(new Set(shown.map(({ feature }) => feature)).size).toBe(9);
    expect(shown).toEqual(shown.toSorted((a, b) => b.weight - a.weight));
    expect(shown.reduce((sum, { weight }) => sum + Math.abs(weight), 0)).toBeCloseTo(1);
  });

  it('barely moves from its starting weights for three contrary answers, and yields to sixty', () => {
    const start = train([answered(topic, matching)], params, env, null);
    const contrary = matching.map((sentence) => (sentence + 1) % 6);
    const after = (count: number) =>
      train([answered(topic, contrary.slice(0, count))], params, env, start).features.tfIdf;

    expect(after(3).weight / start.features.tfIdf.weight).toBeGreaterThan(0.95);
    expect(after(60).weight / start.features.tfIdf.weight).toBeLessThan(0.5);
    expect(after(60).mean).toBe(start.features.tfIdf.mean);
  });
});
