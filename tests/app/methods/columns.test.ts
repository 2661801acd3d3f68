import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { bestOfOthers, logRanks } from '../../../app/methods/features/columns.ts';

const scores = fc.array(fc.nat(5), { minLength: 8, maxLength: 8 });

it('ranks a sentence behind all that score as much as it does', async () => {
  await fc.assert(
    fc.property(scores, (all) => {
      const expected = all.map((own) => Math.fround(-Math.log(all.filter((other) => other >= own).length)));
      expect([...logRanks(Float64Array.from(all))]).toEqual(expected);
    }),
    { seed: 1 },
  );
});

it("finds a sentence's best match among the other citances, ties included", async () => {
  await fc.assert(
    fc.property(fc.array(scores, { minLength: 1, maxLength: 5 }), ([own, ...others]) => {
      const columns = [own!, ...others].map((column) => Float32Array.from(column));
      const expected = own!.map((_, at) => Math.max(0, ...others.map((column) => column[at]!)));
      expect([...bestOfOthers(columns, 8)(columns[0]!)]).toEqual(expected);
    }),
    { seed: 1 },
  );
});
