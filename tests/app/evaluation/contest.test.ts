import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { contestOf, courseOf, signTest } from '../../../app/evaluation/learning/contest.ts';

const bouts = (count: number, yours: boolean, starter: boolean) =>
  Array.from({ length: count }, () => ({ yours, starter }));

it('gives the chances of the binomial table', () => {
  expect(signTest(0, 0)).toBe(1);
  expect(signTest(5, 0)).toBeCloseTo(2 / 32, 12);
  expect(signTest(2, 8)).toBeCloseTo((2 * (1 + 10 + 45)) / 1024, 12);
  expect(signTest(5100, 4900)).toBeCloseTo(0.0466, 3);
});

it('calls 15 against 13 noise, and goes only by the answers on which the two differ', () => {
  const level = [...bouts(13, true, true), ...bouts(5, false, false)];
  expect(contestOf([...level, ...bouts(2, true, false)])).toEqual({
    of: 20,
    yours: 15,
    starter: 13,
    withinNoise: true,
  });
  expect(contestOf([...bouts(500, true, true), ...bouts(6, false, true)]).withinNoise).toBe(false);
});

it('ends every plot at the tally of the latest answers, with a bounded number of points', async () => {
  const bout = fc.record({ yours: fc.boolean(), starter: fc.boolean() });
  await fc.assert(
    fc.property(fc.array(bout, { minLength: 1, maxLength: 600, size: 'max' }), (given) => {
      const { points, lately } = courseOf(given);
      const latest = given.slice(-20);
      expect(lately.yours).toBe(latest.filter(({ yours }) => yours).length);
      expect(points.at(-1)).toEqual({
        answers: given.length,
        yours: lately.yours / latest.length,
        starter: lately.starter / latest.length,
      });
      expect(points.length).toBeLessThanOrEqual(200);
    }),
    { seed: 1, numRuns: 30 },
  );
});
