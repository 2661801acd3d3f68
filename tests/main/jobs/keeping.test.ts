import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { packed, unpacked } from '../../../main/jobs/keeping.ts';

it('gives a task its whole input, and sends only what the task before did not name', async () => {
  const key = fc.constantFrom('a', 'b', 'c', 'd');
  const tasks = fc.array(fc.record({ paper: key, topics: fc.uniqueArray(key) }), { maxLength: 12 });
  const property = fc.property(tasks, (all) => {
    const [sent, kept] = [new Map(), new Map()];
    let before: { keys: (typeof all)[0]; paper: unknown } | undefined;
    for (const keys of all) {
      const input = { paper: { id: keys.paper }, topics: keys.topics.map((id) => ({ id })), citance: 3 };
      const message = structuredClone(packed({ input, keys }, sent)) as typeof input;
      const arrived = unpacked({ input: message, keys }, kept) as typeof input;

      expect(arrived).toEqual(input);
      expect(message.topics.filter(Boolean).map(({ id }) => id)).toEqual(
        keys.topics.filter((id) => !before?.keys.topics.includes(id)),
      );
      expect(arrived.paper === before?.paper).toBe(keys.paper === before?.keys.paper);
      before = { keys, paper: arrived.paper };
    }
  });
  await fc.assert(property, { seed: 1 });
});
