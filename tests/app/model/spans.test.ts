import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { mergeSpans, sentenceSpans, sentencesOf } from '../../../app/model/spans.ts';
import { paperOf } from '../../support/small-topic.ts';

it('finds the sentences again from their spans, empty sentences included', async () => {
  const sentences = fc.array(fc.tuple(fc.string(), fc.boolean()), { minLength: 1 });
  await fc.assert(
    fc.property(sentences, (entries) => {
      const paper = paperOf(entries.map(([text]) => text));
      const picked = entries.flatMap(([, isPicked], index) => (isPicked ? index : []));
      expect(sentencesOf(paper, sentenceSpans(paper, picked))).toEqual(picked);
    }),
    { seed: 1 },
  );
});

it('merges spans into ones that cover the same characters, each once', async () => {
  const span = fc
    .tuple(fc.nat(30), fc.integer({ min: 1, max: 8 }))
    .map(([start, length]) => ({ start, end: start + length }));
  const characters = (spans: { start: number; end: number }[]) =>
    spans.flatMap(({ start, end }) => Array.from({ length: end - start }, (_, offset) => start + offset));
  await fc.assert(
    fc.property(fc.array(span), (spans) => {
      expect(characters(mergeSpans(spans))).toEqual([...new Set(characters(spans))].sort((a, b) => a - b));
    }),
    { seed: 1 },
  );
});
