import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { listwiseLoss } from '../../../app/learning/listwise-loss.ts';
import { MATRIX_BINARY } from '../../../app/learning/matrix-binary.ts';
import { dotProducts } from '../../../app/learning/matrix.ts';
import { seededRandom } from '../../../app/learning/random.ts';
import { resourcePath } from '../../../main/locations.ts';
import { assembleKernel } from '../../../scripts/resources/kernel.ts';

const random = seededRandom(3);
const row = (length: number) => Float32Array.from({ length }, () => 4 * random() - 2);

it('ships the kernels that their sources assemble to', async () => {
  expect(MATRIX_BINARY).toEqual([...(await assembleKernel('matrix.wat'))]);
  expect([...readFileSync(resourcePath('vectors', 'skip-gram.wasm'))]).toEqual([
    ...(await assembleKernel('word2vec/skip-gram.wat')),
  ]);
});

it.each([100, 1, 7, 8, 9, 30_000])('multiplies rows of %i numbers as plain code does', (length) => {
  const [rows, vectors] = [3, 2].map((count) => Array.from({ length: count }, () => row(length)));
  const plain = vectors!.map((vector) => rows!.map((one) => one.reduce((sum, x, at) => sum + x * vector[at]!, 0)));

  expect(dotProducts(rows!, vectors!).map((products) => [...products])).toEqual(
    plain.map((products) => products.map((product) => expect.closeTo(product, 2))),
  );
});

it.each([1, 5, 8, 43])('gives the cross-entropy of a list of %i, and its slopes', (items) => {
  const [shared, own] = [row(items), row(items)];
  const last = { ids: Int32Array.of(items - 1), values: Float64Array.of(1) };
  const plain = (all: number[]) => {
    const [a, b, c] = [0, 1, 2].map((at) => all[at]! + 0.5 * all[3 + at]!);
    const scores = [...shared].map((value, at) => a! * value + b! * own[at]! + (at === items - 1 ? c! : 0));
    return Math.log(scores.reduce((sum, score) => sum + Math.exp(score), 0)) - scores.at(-1)!;
  };
  const weights = [3, -1.5, 0.5, -1, 0.4, 2];
  const gradient = new Float64Array(6);
  const loss = listwiseLoss(
    [{ items, shift: 0.5, shared: [shared], lists: [{ columns: [own, last], target: last }] }],
    3,
  );

  expect(loss(Float64Array.from(weights), gradient)).toBeCloseTo(plain(weights), 4);
  const slopes = weights.map((weight, at) => (plain(weights.with(at, weight + 1e-6)) - plain(weights)) / 1e-6);
  expect([...gradient]).toEqual(slopes.map((slope) => expect.closeTo(slope, 4)));
});
