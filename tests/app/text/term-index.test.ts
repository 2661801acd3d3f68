import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { intern, internAll } from '../../../app/text/term-index.ts';

it('numbers a list of terms as a map would, in the order of their first use', async () => {
  const term = fc.oneof(fc.integer(), fc.integer({ min: -3, max: 3 }));
  await fc.assert(
    fc.property(fc.array(term, { maxLength: 300 }), (terms) => {
      const ids = new Map();
      const expected = terms.map((one) => intern(ids, one));
      const numbered = Int32Array.from(terms);

      expect(internAll(numbered)).toBe(ids.size);
      expect([...numbered]).toEqual(expected);
    }),
    { seed: 1 },
  );
});
