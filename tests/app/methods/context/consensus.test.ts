import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { dampedCounts, sparseDot, weightedUnit } from '../../../../app/learning/sparse.ts';
import { consensusOf } from '../../../../app/methods/context/listwise/consensus.ts';

const citance = fc.record({
  terms: fc.array(fc.oneof(fc.nat(3), fc.nat(40)), { maxLength: 30, size: 'max' }),
  column: fc.array(fc.integer({ min: -3, max: 3 }), { minLength: 3, maxLength: 3 }),
});

it('gives what visiting every pair of citances would', async () => {
  await fc.assert(
    fc.property(fc.array(citance, { minLength: 1, maxLength: 30, size: 'max' }), (citances) => {
      const vectors = citances.map(({ terms }) => weightedUnit(dampedCounts(new Int32Array(terms)), Array(41).fill(1)));
      const columns = citances.map(({ column }) => new Float32Array(column));
      const consensus = consensusOf(vectors, columns);
      vectors.forEach((vector, own) => {
        const likeness = vectors.map((other, at) => (at === own ? 0 : sparseDot(vector, other)));
        const total = likeness.reduce((sum, cosine) => sum + cosine, 0.1);
        consensus(own).forEach((found, sentence) => {
          const sum = likeness.reduce((all, cosine, at) => all + cosine * columns[at]![sentence]!, 0);
          expect(found).toBeCloseTo(sum / total, 4);
        });
      });
    }),
    { seed: 1, numRuns: 40 },
  );
});
