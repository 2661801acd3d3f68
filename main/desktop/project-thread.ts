// Owns the open project, so that neither a long write nor a busy service is felt in the window.
import { parentPort, workerData } from 'node:worker_threads';
import type { Call } from '../../app/api/table.ts';
import { failureOf } from '../../app/model/refusal.ts';
import { dispatch, type ServiceName } from '../services/dispatch.ts';
import { takeDailySnapshot } from '../services/snapshots/snapshots.ts';
import { Workspace } from '../services/workspace.ts';
import type { FromThread, ThreadOptions, ToThread } from './open-project.ts';

/** How often to look whether the command line has written to the project. */
const WATCH_INTERVAL_MS = 1000;
/** How often to look whether a day has passed since the last snapshot. */
const SNAPSHOT_INTERVAL_MS = 20_000;

const send = (message: FromThread): void => parentPort?.postMessage(message);

function every(intervalMs: number, workspace: Workspace, chore: () => void): void {
  const timer = setInterval(() => {
    try {
      chore();
    } catch (error) {
      console.warn(failureOf(error).message); // The next request meets the same fault, and shows it.
    }
  }, intervalMs);
  workspace.closed.addEventListener('abort', () => clearInterval(timer));
}

function watchForOutsideWrites(workspace: Workspace): void {
  let seen = workspace.store.outsideVersion();
  every(WATCH_INTERVAL_MS, workspace, () => {
    const version = workspace.store.outsideVersion();
    if (version !== seen) workspace.emit({ type: 'changed', topics: null, kinds: null });
    seen = version;
  });
}

function serve(workspace: Workspace): void {
  const running = new Map<string, AbortController>();

  async function answer({ id, name, input }: Call): Promise<void> {
    const cancelling = new AbortController();
    running.set(id, cancelling);
    try {
      const reply = await dispatch(workspace, name as ServiceName, input as never, {
        signal: cancelling.signal,
        report: (progress) => workspace.emit({ type: 'progress', call: id, progress }),
      });
      send({ type: 'outcome', id, outcome: { reply } });
    } catch (error) {
      const failure = failureOf(error);
      if (failure.code === 'internal' && !workspace.closed.aborted) console.error(name, error);
      send({ type: 'outcome', id, outcome: { failure } });
    } finally {
      running.delete(id);
    }
  }

  workspace.listen((event) => send({ type: 'event', event }));
  watchForOutsideWrites(workspace);
  every(SNAPSHOT_INTERVAL_MS, workspace, () => takeDailySnapshot(workspace));
  parentPort?.on('message', (message: ToThread) => {
    if (message.type === 'call') void answer(message.call);
    else if (message.type === 'cancel') running.get(message.id)?.abort();
    else void workspace.close().finally(() => process.exit());
  });
}

try {
  serve(new Workspace({ ...(workerData as ThreadOptions), besideWindow: true }));
  send({ type: 'opened', failure: null });
} catch (error) {
  send({ type: 'opened', failure: failureOf(error) });
}
