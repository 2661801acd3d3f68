import { expect, it } from 'vitest';
import { adapted, withoutDrift } from '../../../app/learning/adaptation.ts';
import { minimise } from '../../../app/learning/lbfgs.ts';
import { seededRandom } from '../../../app/learning/random.ts';
import { deviations, fitSoftmaxRanker } from '../../../app/learning/softmax-ranker.ts';
import { fitSvm } from '../../../app/learning/svm.ts';

const entry = (id: number, value = 1) => ({ ids: Int32Array.of(id), values: Float64Array.of(value) });

it('finds the bottom of a narrow valley', () => {
  const [x, y] = minimise(([x, y], gradient) => {
    const [along, across] = [x! + y! - 3, x! - y! - 1];
    gradient.set([2 * along + 200 * across, 2 * along - 200 * across]);
    return along ** 2 + 100 * across ** 2;
  }, new Float64Array(2));

  expect([x, y]).toEqual([expect.closeTo(2, 4), expect.closeTo(1, 4)]);
});

it('fits the SVM that can be worked out by hand', () => {
  // ½(w − s)² + c(1 − yw)² is least at w = (s + 2cy) / (1 + 2c). The third example is beyond the margin already.
  const examples = [
    { row: entry(0), positive: true, cost: 1 },
    { row: entry(1), positive: false, cost: 2 },
    { row: entry(2), positive: true, cost: 1 },
  ];
  const weights = fitSvm(examples, Float64Array.of(0, 1, 3), seededRandom(1));

  expect([...weights]).toEqual([expect.closeTo(2 / 3), expect.closeTo(-3 / 5), 3]);
});

it.each([
  ['shared', [Float32Array.of(1, 0)], []],
  ['dense', [], [Float32Array.of(1, 0)]],
  ['sparse', [], [entry(0)]],
])(
  'learns odds of 3 to 1 for the item that a %s feature marks and that is right 3 times in 4',
  (_, shared, columns) => {
    const groups = [
      { items: 2, shift: 0, shared, lists: [0, 0, 0, 1].map((right) => ({ columns, target: entry(right) })) },
    ];
    const scales = deviations(groups, 1);
    const [weight] = fitSoftmaxRanker(groups, {
      scales: Float64Array.of(...scales, 1),
      start: new Float64Array(2),
      penalty: 0,
    });

    expect([...scales]).toEqual([0.5]);
    expect(weight! / 0.5).toBeCloseTo(Math.log(3), 3);
  },
);

it('trusts 3 answers hardly, 20 by half and 200 almost fully', () => {
  const moved = [3, 20, 200].map((answers) => adapted([1], Float64Array.of(2), answers)[0]);

  expect(moved).toEqual([expect.closeTo(1.007, 3), 1.5, expect.closeTo(1.99, 3)]);
});

it('takes back a small move, unless it comes with a large one', () => {
  const kept = (...moves: number[]) => withoutDrift(new Float64Array(2), Float64Array.from(moves))[0]! / moves[0]!;

  expect(kept(0.02, 0.02)).toBeLessThan(0.1);
  expect(kept(0.7, 0.04)).toBeGreaterThan(0.9);
  expect(kept(0.04, 1.5)).toBeGreaterThan(0.9);
});
