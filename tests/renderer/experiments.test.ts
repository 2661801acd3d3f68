import { expect, it } from 'vitest';
import { widestPair } from '../../renderer/experiments/widest-pair.ts';

it('compares first the two methods that differ, and not two that found the same', () => {
  const citances = [{ foundBy: ['bm25', 'bm25 + replay'] }, { foundBy: ['listwise'] }, { foundBy: [] }];
  expect(widestPair(['bm25', 'bm25 + replay', 'listwise'], citances)).toEqual([2, 0]);
});
