import { assert, array, constantFrom, property, string } from 'fast-check';
import { describe, expect, it } from 'vitest';
import { paperMethods } from '../../../../app/methods/context/paper-methods.ts';
import { sealPaper } from '../../../../app/model/paper.ts';
import type { AnalysedTopic } from '../../../../app/text/analysis.ts';
import { paperOf } from '../../../support/small-topic.ts';
import { answered, rankAll, toyEnv, toyTopic } from '../../../support/toy-methods.ts';

const env = toyEnv([['car', 'truck']]);
const subject = (at: number) => `topic${at % 700} system${at % 311}`;
const long = toyTopic(
  Array.from({ length: 5000 }, (_, at) => `The ${subject(at)} carries a truck to place${at}.`),
  [`A ${subject(4321)} at place4321`],
);

describe.each(paperMethods.map(({ id }) => id))('%s', (id) => {
  const ranks = (topic: AnalysedTopic) => {
    const rankings = rankAll(id, topic, {}, env, [answered(topic, [0])]);
    for (const { scores, chosen } of rankings) {
      expect(scores).toHaveLength(topic.sentences.length);
      expect(scores.every(Number.isFinite)).toBe(true);
      expect(chosen.length).toBeGreaterThan(0);
    }
    return rankings.map(({ chosen }) => chosen);
  };

  it('answers an empty citance, and a paper of one sentence', () => {
    expect(ranks(toyTopic(['A truck.'], ['', '(Brown et al., 1993)', 'A car.']))).toEqual([[0], [0], [0]]);
    expect(ranks(toyTopic([''], ['']))).toEqual([[0]]);
  });

  it('never proposes a sentence without a number', () => {
    const paper = paperOf(['Fruit', 'A red truck on a road.', 'A plum.']);
    const sentences = paper.sentences.map((sentence) => (sentence.sid === 1 ? { ...sentence, sid: null } : sentence));

    expect(ranks(toyTopic(sealPaper({ ...paper, sentences }), ['A red truck on a road.']))[0]).not.toContain(1);
  });

  it('ranks a paper of 5,000 sentences', () => {
    expect(ranks(long)).toHaveLength(1);
  });

  it('gives every sentence a finite score, whatever the text', async () => {
    const word = constantFrom('car', 'truck', 'road', 'the', '-', '__proto__', 'constructor', '[3]', '1.5', 'İ', '\n');
    const text = array(word, { maxLength: 6 }).chain((words) =>
      string({ unit: 'binary' }).map((end) => words.join(' ') + end),
    );

    await assert(
      property(array(text, { minLength: 1, maxLength: 5 }), text, (sentences, citance) => {
        ranks(toyTopic(sentences, [citance]));
      }),
      { seed: 3, numRuns: 20 },
    );
  });
});
