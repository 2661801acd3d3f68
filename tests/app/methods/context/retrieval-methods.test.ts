import { describe, expect, it } from 'vitest';
import { pairWeight } from '../../../../app/methods/features/word-similarity.ts';
import { rankAll, toyEnv, toyTopic } from '../../../support/toy-methods.ts';

function scores(id: string, sentences: string[], citance: string, params = {}, env = toyEnv()) {
  return [...rankAll(id, toyTopic(sentences, [citance]), params, env)[0]!.scores];
}
const chances = (...given: Parameters<typeof scores>) => scores(...given).map(Math.exp);
const about = (values: number[]) => values.map((value) => expect.closeTo(value, 5));
const matched = (values: number[]) => values.flatMap((value, sentence) => (value > 0 ? sentence : []));

describe('the baselines', () => {
  it('vsm gives the cosine of tf-idf vectors', () => {
    const [rare, common] = [Math.log(3 / 2) + 1, 1];

    expect(scores('vsm', ['apple pear', 'pear'], 'apples')).toEqual(about([rare / Math.hypot(rare, common), 0]));
  });

  it('lmd follows equation 2, and passes over a word that the paper lacks', () => {
    const expected = [(2 + 8 * (2 / 4)) / (3 + 8), (0 + 8 * (2 / 4)) / (1 + 8)];

    expect(chances('lmd', ['apple apple pear', 'pear'], 'apple zebra', { mu: 8 })).toEqual(about(expected));
  });

  it('lmd-lda prefers a sentence on the citance’s subject, though it shares no word with it', () => {
    const paper = ['wheel motor brake', 'apple pear plum', 'pear plum cherry', 'motor brake clutch'];
    const twice = [...paper, ...paper];
    const [withTopics, without] = [scores('lmd-lda', twice, 'apple', { topics: 2 }), scores('lmd', twice, 'apple')];

    expect(without[2]).toBe(without[3]);
    expect(withTopics[2]).toBeGreaterThan(withTopics[3]! + 0.1);
    expect(scores('lmd-lda', twice, 'apple', { lambda: 1 })).toEqual(without);
  });

  it('leave the cited authors’ names out of the query unless told not to', () => {
    const paper = ['A parser', 'Green apples'];

    expect(matched(scores('vsm', paper, 'Green (2001) has a parser'))).toEqual([0]);
    expect(matched(scores('vsm', paper, 'Green (2001) has a parser', { removeMarkers: false }))).toEqual([0, 1]);
  });

  it('propose two sentences as one span where together they outscore each alone', () => {
    const topic = toyTopic(['Fruit', 'apple pear', 'plum cherry', 'motor', 'brake'], ['apple pear plum cherry']);

    expect(rankAll('vsm', topic, { top: 1 })[0]!.chosen).toEqual([1]);
    expect(rankAll('vsm', topic, { top: 1, spanSentences: 3 })[0]!.chosen).toEqual([1, 2]);
  });
});

describe('query reformulation', () => {
  it('qr-np drops the words outside noun phrases', () => {
    const paper = ['It improved quickly.', 'A statistical parser.'];

    expect(matched(scores('qr-np', paper, 'They quickly improved the statistical parser.'))).toEqual([1]);
  });

  it('qr-kw drops a common word, but keeps it within a rare phrase', () => {
    const paper = ['model language', 'language model', ...Array.from({ length: 10 }, () => 'model language again')];

    expect(matched(scores('qr-kw', paper, 'a language model'))).toEqual([1]);
    expect(matched(scores('qr-kw', paper, 'a language model', { minIdf: 0 }))).toHaveLength(12);
  });

  it('qr-domain keeps the lexicon’s concepts, inflected or of several words', () => {
    const env = toyEnv([['cancer of the lung'], ['biopsy']]);
    const paper = ['lung', 'biopsy', 'patients', 'cancer'];

    expect(matched(scores('qr-domain', paper, 'Patients with cancer of the lung had biopsies', {}, env))).toEqual([
      0, 1, 3,
    ]);
    expect(matched(scores('qr-domain', paper, 'Patients with cancer had biopsies', {}, env))).toEqual([1]);
  });

  it('searches for the whole citance when the reduction leaves nothing', () => {
    expect(matched(scores('qr-domain', ['apple', 'pear'], 'pears'))).toEqual([1]);
  });
});

describe('the embedding language model', () => {
  const paper = ['apple', 'truck', 'road'];
  const truck = Math.log(0.8 / 0.2) / Math.log(99);

  it('weighs a pair by the logit of its cosine, which as printed is negative below one half', () => {
    expect([0.2, 0.4, 0.8, 1].map((cosine) => pairWeight(cosine, 0.3, 'repaired'))).toEqual(about([0, 0, truck, 1]));
    expect([0.2, 0.4, 0.8].map((cosine) => pairWeight(cosine, 0.3, 'printed'))).toEqual(
      about([0, Math.log(2 / 3), Math.log(4)]),
    );
  });

  it('counts a related word in part, by equation 3', () => {
    const background = (2 * truck) / 3;

    expect(chances('we', paper, 'car', { mu: 2 })).toEqual(
      about([0, truck, 0].map((count) => (count + background) / 3)),
    );
  });

  it('divides by the soft counts of all the paper’s words', () => {
    const lengths = 1 + truck;
    const background = (2 * 1) / (2 * lengths + 1);

    expect(chances('we', ['car', 'truck', 'apple'], 'apple', { mu: 2 })).toEqual(
      about([background / (lengths + 2), background / (lengths + 2), (1 + background) / 3]),
    );
  });

  it('as printed, ranks a weakly related word below an unrelated one', () => {
    const [apple, , road] = scores('we', paper, 'car', { reading: 'printed' });

    expect(road).toBeLessThan(apple!);
  });

  it('ignores cosines up to a τ that is given', () => {
    expect(scores('we', paper, 'car', { tau: 0.9 })).toEqual([0, 0, 0]);
  });

  it('we-synonyms mixes in the lexicon by equations 6 and 7', () => {
    const model = (counts: number[], sum: number) => counts.map((count) => (count + (2 * sum) / 3) / 3);
    const [vectors, synonyms] = [model([0, truck, 0], truck), model([0.8, 0, 0], 0.8)];

    expect(chances('we-synonyms', paper, 'car', { mu: 2, lambda: 0.25 }, toyEnv([['car', 'apple']]))).toEqual(
      about(vectors.map((chance, at) => 0.25 * chance + 0.75 * synonyms[at]!)),
    );
  });

  it('we-retrofit relates words that only the lexicon joins', () => {
    const env = toyEnv([['car', 'apple']]);
    const gain = (id: string) => {
      const [apple, , road] = scores(id, paper, 'car', { tau: 0.5 }, env);
      return apple! - road!;
    };

    expect(gain('we')).toBe(0);
    expect(gain('we-retrofit')).toBeGreaterThan(0);
  });
});
