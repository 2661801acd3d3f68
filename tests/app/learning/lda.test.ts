import { describe, expect, it } from 'vitest';
import { fitLda, termProbability } from '../../../app/learning/lda.ts';
import { seededRandom } from '../../../app/learning/random.ts';

const options = { topics: 2, alpha: 0.1, beta: 0.01, sweeps: 100 };
/** Terms 0 to 2 never meet terms 3 to 5. */
const twoSubjects = [
  [0, 1, 0, 1],
  [1, 2, 1, 2],
  [0, 2, 2, 0],
  [3, 4, 3, 4],
  [4, 5, 4, 5],
  [3, 5, 5, 3],
];

describe('latent Dirichlet allocation', () => {
  it('with one topic, gives the smoothed share of each term', () => {
    const model = fitLda([[0, 0], [1]], 3, { ...options, topics: 1, beta: 1 }, seededRandom(1));

    expect([0, 1, 2].map((term) => termProbability(model, term, 0))).toEqual(
      [3, 2, 1].map((count) => expect.closeTo(count / 6, 10)),
    );
  });

  it('expects in a document the unseen terms of its own subject, and not those of another', () => {
    const model = fitLda(twoSubjects, 6, options, seededRandom(1));

    // Once the subjects are apart, θ is (4 + α) / (4 + 2α) and φ is (4 + β) / (12 + 6β).
    expect(termProbability(model, 2, 0)).toBeCloseTo((4.1 / 4.2) * (4.01 / 12.06), 2);
    expect(termProbability(model, 4, 0)).toBeLessThan(0.02);
  });

  it('gives every document a distribution over the terms, an empty one too', () => {
    const model = fitLda([...twoSubjects, []], 6, { ...options, topics: 4 }, seededRandom(2));

    for (const document of [0, 6]) {
      expect([0, 1, 2, 3, 4, 5].reduce((sum, term) => sum + termProbability(model, term, document), 0)).toBeCloseTo(1);
    }
  });

  it('repeats itself for a seed and differs for another', () => {
    const fit = (seed: number) => fitLda(twoSubjects, 6, { ...options, topics: 5 }, seededRandom(seed));

    expect(fit(7)).toEqual(fit(7));
    expect(fit(7)).not.toEqual(fit(8));
  });
});
