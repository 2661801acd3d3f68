// Owns the open project, so that neither a long write nor a busy service is felt in the window.
import { parentPort, workerData } from 'node:worker_threads';
import type { Call } from '../../app/api/table.ts';
import { failureOf } from '../../app/model/refusal.ts';
import { dispatch, handlerFor, type Handler } from '../services/dispatch.ts';
import { followWork } from '../services/project/snapshots.ts';
import { Workspace } from '../services/workspace.ts';
import type { FromThread, ThreadOptions, ToThread } from './open-project.ts';

/** How often to look whether the command line has written to the project. */
const WATCH_INTERVAL_MS = 1000;
/** How often to look whether a snapshot is due. */
const SNAPSHOT_INTERVAL_MS = 20_000;

const send = (message: FromThread): void => parentPort?.postMessage(message);

function attempt(chore: () => void): void {
  try {
    chore();
  } catch (error) {
    console.warn(failureOf(error).message); // The next request meets the same fault, and shows it.
  }
}

function every(intervalMs: number, workspace: Workspace, chore: () => void): void {
  const timer = setInterval(() => attempt(chore), intervalMs);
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

  function fail({ id, name }: Call, error: unknown): void {
    const failure = failureOf(error);
    if (failure.code === 'internal' && !workspace.closed.aborted) console.error(name, error);
    send({ type: 'outcome', id, outcome: { failure } });
  }

  async function answer(call: Call, handler: Handler): Promise<void> {
    const { id, input } = call;
    const cancelling = new AbortController();
    running.set(id, cancelling);
    try {
      const reply = await handler(workspace, input, {
        signal: cancelling.signal,
        report: (progress) => workspace.emit({ type: 'progress', call: id, progress }),
      });
      send({ type: 'outcome', id, outcome: { reply } });
    } catch (error) {
      fail(call, error);
    } finally {
      running.delete(id);
    }
  }

  /** Resolves once the work has begun. */
  async function begin(message: ToThread): Promise<void> {
    if (message.type === 'cancel') return running.get(message.id)?.abort();
    if (message.type === 'close') {
      attempt(() => followWork(workspace, { closing: true }));
      return workspace.close().finally(() => process.exit());
    }
    await handlerFor(message.call.name).then(
      (handler) => void answer(message.call, handler),
      (error: unknown) => fail(message.call, error),
    );
  }

  workspace.store.onWait = (waiting) => workspace.emit({ type: 'waiting', waiting });
  workspace.listen((event) => send({ type: 'event', event }));
  watchForOutsideWrites(workspace);
  every(SNAPSHOT_INTERVAL_MS, workspace, () => followWork(workspace));
  // Messages keep their order while a service loads, so that closing never overtakes a save.
  let turn = Promise.resolve();
  parentPort?.on('message', (message: ToThread) => void (turn = turn.then(() => begin(message))));
  // The window is still starting, and will ask for these first. If they cannot be read, its request says why.
  void dispatch(workspace, 'project.topics', {}).catch(() => null);
}

try {
  const workspace = new Workspace({ ...(workerData as ThreadOptions), besideWindow: true });
  const identity = workspace.store.identity();
  serve(workspace);
  send({ type: 'opened', identity });
} catch (error) {
  send({ type: 'refused', failure: failureOf(error) });
}
