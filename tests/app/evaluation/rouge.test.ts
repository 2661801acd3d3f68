import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { rouge } from '../../../app/evaluation/rouge.ts';
import { ROUGE_MEASURES } from '../../../app/model/scores.ts';
import golden from './fixtures/rouge.json' with { type: 'json' };

const FLAGS = {
  plain: { stem: false, dropStopWords: false },
  stemmed: { stem: true, dropStopWords: false },
  stemmed_no_stop_words: { stem: true, dropStopWords: true },
  official: undefined,
};

describe('ROUGE', () => {
  it.each(golden.pairs)('gives what ROUGE-1.5.5 printed for the pair $name', ({ candidate, references, scores }) => {
    for (const [name, printed] of Object.entries(scores)) {
      const ours = rouge(candidate, references, ROUGE_MEASURES, FLAGS[name as keyof typeof FLAGS]);
      for (const [measure, { P, R, F }] of Object.entries(printed)) {
        expect(ours[measure.replace('ROUGE-', 'rouge') as keyof typeof ours], `${name} ${measure}`).toEqual({
          precision: expect.closeTo(P, 4),
          recall: expect.closeTo(R, 4),
          f1: expect.closeTo(F, 4),
        });
      }
    }
  });

  it('swaps precision and recall when candidate and reference change places', async () => {
    const text = fc.array(fc.constantFrom('tide', 'logs', 'fog', 'the', 'kettles', '9')).map((all) => all.join(' '));
    await fc.assert(
      fc.property(text, text, (a, b) => {
        const [forth, back] = [rouge(a, [b], ROUGE_MEASURES), rouge(b, [a], ROUGE_MEASURES)];
        for (const measure of ROUGE_MEASURES) expect(forth[measure].precision).toBeCloseTo(back[measure].recall, 12);
      }),
      { seed: 3 },
    );
  });
});
