import { describe, expect, it } from 'vitest';
import { fitForest, forestVotes } from '../../../app/learning/forest.ts';
import { seededRandom } from '../../../app/learning/random.ts';

const rowOf = (features: Record<number, number>) => ({
  ids: Int32Array.from(Object.keys(features), Number),
  values: Float64Array.from(Object.values(features)),
});
const copies = (count: number, features: Record<number, number>, label: number, weight = 1) =>
  Array.from({ length: count }, () => ({ row: rowOf(features), label, weight }));

describe('the random forest', () => {
  it('cuts halfway between the values that part two classes', () => {
    const examples = [1, 2, 4, 8].flatMap((value) => copies(20, { 7: value }, value > 2 ? 1 : 0));

    expect(fitForest(examples, 2, 1, seededRandom(1)).trees).toEqual([[7, 3, 0, 1]]);
  });

  it('learns an exclusive or, which no single cut and no linear model can', () => {
    const corners: Record<number, number>[] = [{}, { 1: 1 }, { 2: 1 }, { 1: 1, 2: 1 }];
    const labels = [0, 1, 1, 0];
    const examples = corners.flatMap((corner, index) => copies(10, corner, labels[index]!));
    const forest = fitForest(examples, 2, 50, seededRandom(1));

    expect(corners.map((corner) => Math.round(forestVotes(forest, rowOf(corner))[1]!))).toEqual(labels);
  });

  it('finds the one telling feature of each class among a thousand idle ones', () => {
    const random = seededRandom(3);
    const example = (_: unknown, index: number) => {
      const noise = Array.from({ length: 20 }, () => [10 + Math.floor(random() * 1000), random() + 0.1]);
      return { row: rowOf({ ...Object.fromEntries(noise), [index % 3]: 1 }), label: index % 3, weight: 1 };
    };
    const forest = fitForest(Array.from({ length: 150 }, example), 3, 50, random);

    for (const { row, label } of Array.from({ length: 30 }, example)) {
      expect(forestVotes(forest, row)[label]).toBeGreaterThan(0.5);
    }
  });

  it('lets weight decide between rows that look alike', () => {
    const forest = fitForest([...copies(30, { 1: 1 }, 0, 0.1), ...copies(20, { 1: 1 }, 1)], 2, 10, seededRandom(1));

    expect(forestVotes(forest, rowOf({ 1: 1 }))).toEqual([0, 1]);
  });

  it('repeats itself for a seed, and survives JSON', () => {
    const examples = Array.from({ length: 60 }, (_, n) => copies(1, { 1: n + 1, 2: (n % 7) + 1 }, n % 2)).flat();
    const fit = (seed: number) => fitForest(examples, 2, 5, seededRandom(seed));

    expect(JSON.parse(JSON.stringify(fit(4)))).toEqual(fit(4));
    expect(fit(5)).not.toEqual(fit(4));
  });

  it('votes for nothing when it saw nothing', () => {
    expect(forestVotes(fitForest([], 2, 10, seededRandom(1)), rowOf({ 1: 1 }))).toEqual([0, 0]);
  });
});
