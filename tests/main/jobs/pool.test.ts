import { once } from 'node:events';
import type { Worker } from 'node:worker_threads';
import { expect, it, vi } from 'vitest';
import { scratchWorkspace } from '../../support/scratch.ts';
import { examplePath } from '../../support/shared-data.ts';

const nextThread = async () => ((await once(process, 'worker')) as [Worker])[0];

/** The pool's own code in the thread throws on this message, and nothing there catches it. */
async function crash(thread: Worker) {
  const ended = new Promise((resolve) => thread.once('exit', resolve));
  thread.ref();
  thread.postMessage(null);
  await ended;
}

it.each(['interactive', 'batch'] as const)('goes on after a thread of the %s lane has crashed', async (lane) => {
  vi.spyOn(console, 'error').mockImplementation(() => undefined);
  const { pool } = scratchWorkspace();
  const survey = () => pool.run('corpus', 'survey', [examplePath('corpus')], { lane });

  const first = nextThread();
  const interrupted = expect(survey()).rejects.toThrow();
  await crash(await first);
  await interrupted;

  expect(await survey()).toHaveLength(1);
});
