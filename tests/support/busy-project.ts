// Sends calls to the built project thread, as the window's shell does, and prints the id of each that succeeded.
import { once } from 'node:events';
import { readFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';

const [path, callsFile] = process.argv.slice(2);
const thread = new Worker(join(import.meta.dirname, '..', '..', 'out', 'main', 'project-thread.js'), {
  workerData: { path, create: false, annotator: 'A' },
});
await once(thread, 'message');
for (const call of JSON.parse(readFileSync(callsFile!, 'utf8'))) {
  thread.postMessage({ type: 'call', call });
  let message;
  do [message] = await once(thread, 'message');
  while (message.type !== 'outcome');
  if (message.outcome.failure) throw new Error(message.outcome.failure.message);
  writeSync(1, `${call.id}\n`);
}
