import { once } from 'node:events';
import type { Worker } from 'node:worker_threads';
import { expect, it } from 'vitest';
import { scratchWorkspace } from '../../support/scratch.ts';
import { examplePath } from '../../support/shared-data.ts';

const nextThread = async () => ((await once(process, 'worker')) as [Worker])[0];

function surveys() {
  const { pool } = scratchWorkspace();
  const survey = (signal?: AbortSignal) =>
    pool.run('corpus', 'survey', [examplePath('corpus')], { lane: 'training', signal });
  return { pool, survey };
}

it('fails the task of a thread that dies as it starts, and does the one that waits behind it', async () => {
  const { survey } = surveys();
  const thread = nextThread();
  const [interrupted, waiting] = [expect(survey()).rejects.toThrow('stopped before'), survey()];
  await (await thread).terminate();

  await interrupted;
  expect(await waiting).toHaveLength(1);
});

it('goes on after an idle thread has crashed', async () => {
  const { survey } = surveys();
  const [thread] = await Promise.all([nextThread(), survey()]);
  thread.ref();
  thread.postMessage(null);
  await new Promise((resolve) => thread.once('exit', resolve));

  expect(await survey()).toHaveLength(1);
});

it('does the waiting task after the running one is cancelled', async () => {
  const { survey } = surveys();
  const job = new AbortController();
  const [cancelled, waiting] = [expect(survey(job.signal)).rejects.toMatchObject({ name: 'AbortError' }), survey()];
  job.abort();

  await cancelled;
  expect(await waiting).toHaveLength(1);
});

it('fails running and waiting tasks when it closes', async () => {
  const { pool, survey } = surveys();
  const outcomes = Promise.allSettled([survey(), survey()]);
  await pool.close();

  expect((await outcomes).map(({ status }) => status)).toEqual(['rejected', 'rejected']);
});
