import { expect, it, onTestFinished, vi } from 'vitest';
import { giveWayTo } from '../../../app/learning/give-way.ts';
import { seededRandom } from '../../../app/learning/random.ts';
import { fitSvm } from '../../../app/learning/svm.ts';

it('has training wait only while the flag is up, and changes nothing in what is learnt', () => {
  const row = { ids: Int32Array.of(0), values: Float64Array.of(1) };
  const fit = () => fitSvm([{ row, positive: true, cost: 1 }], new Float64Array(1), seededRandom(1));
  const undisturbed = fit();
  const flag = new Int32Array(new SharedArrayBuffer(4));
  const wait = vi.spyOn(Atomics, 'wait');
  giveWayTo(flag);
  onTestFinished(() => (giveWayTo(null), wait.mockRestore()));
  const outcomes = () => new Set(wait.mock.results.splice(0).map(({ value }) => value));

  expect([fit(), outcomes()]).toEqual([undisturbed, new Set(['not-equal'])]);
  flag[0] = 1;
  expect([fit(), outcomes()]).toEqual([undisturbed, new Set(['timed-out'])]);
});
