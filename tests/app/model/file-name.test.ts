import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { fromFileName, toFileName } from '../../../app/model/file-name.ts';

it('turns any text into one harmless file name, and back', async () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string(),
    fc.constantFrom('..', '../up', 'CON', 'nul.txt', '%2F'),
  );
  await fc.assert(
    fc.property(text, (original) => {
      const name = toFileName(original);
      expect(name).not.toMatch(/[<>:"/\\|?*]|^\.|[. ]$|^(?:con|nul)(?:\.|$)/i);
      expect(fromFileName(name)).toBe(original);
    }),
    { seed: 1, numRuns: 500 },
  );
});
