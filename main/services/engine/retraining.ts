import { failureOf } from '../../../app/model/refusal.ts';
import { settingsOf } from '../project/settings.ts';
import type { Workspace } from '../workspace.ts';
import { pendingSince } from './corrections.ts';
import { learn } from './learn.ts';
import { contentOf, inUse, lineageOf, putInUse, versionsOf } from './versions.ts';

/** How long the answers must have stood still before they are learnt from. */
const PAUSE_MS = 2000;

/** Retrains in the background as answers change. One retraining runs and at most one waits. */
class Retraining {
  /** Why the last one failed. */
  failure: string | null = null;
  readonly #workspace: Workspace;
  #running: AbortController | null = null;
  #waiting = false;
  #pause: NodeJS.Timeout | undefined;
  #lineage = '';

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    workspace.listen(({ type }) =>
      type === 'changed' ? this.#afterPause() : type === 'models' && this.followLineage(),
    );
    workspace.closed.addEventListener('abort', () => this.#stop());
  }

  get running(): boolean {
    return this.#running !== null;
  }

  /** Another annotator or another method, or a project just opened, may have answers that no model has learnt from. */
  followLineage(): void {
    const { id } = lineageOf(this.#workspace);
    if (id === this.#lineage) return;
    this.#lineage = id;
    this.failure = null;
    this.#afterPause();
  }

  /** Retrains even if the annotator had gone back to an earlier model. */
  start(): void {
    const lineage = lineageOf(this.#workspace);
    const { active, held } = inUse(this.#workspace, lineage);
    if (held) putInUse(this.#workspace, lineage, { active, held: false });
    void this.#runIfDue();
    this.#workspace.emit({ type: 'retraining' });
  }

  /** The model in use stays. The next answer starts retraining again. */
  cancel(): void {
    this.#stop();
    this.#workspace.emit({ type: 'retraining' });
  }

  #stop(): void {
    clearTimeout(this.#pause);
    this.#running?.abort();
    this.#running = null;
    this.#waiting = false;
  }

  #afterPause(): void {
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => void this.#runIfDue(), PAUSE_MS).unref();
  }

  #isDue(): boolean {
    const workspace = this.#workspace;
    const lineage = lineageOf(workspace);
    const { active, held } = inUse(workspace, lineage);
    if (held || settingsOf(workspace).mode === 'blind') return false;
    const isBehind = (id: string): boolean => pendingSince(workspace, contentOf(workspace, id).learnt).length > 0;
    const newest = versionsOf(workspace, lineage).at(-1);
    return (!newest?.worseAt || isBehind(newest.id)) && isBehind(active);
  }

  async #runIfDue(): Promise<void> {
    this.#waiting = this.running;
    if (this.#waiting || this.#workspace.closed.aborted) return;
    const run = new AbortController();
    try {
      if (!this.#isDue()) return;
      this.#running = run;
      this.failure = null;
      this.#workspace.emit({ type: 'retraining' });
      await learn(this.#workspace, run.signal);
    } catch (error) {
      if (!run.signal.aborted) this.failure = failureOf(error).message;
    }
    if (run.signal.aborted) return;
    this.#running = null;
    if (this.#waiting) void this.#runIfDue();
    this.#workspace.emit({ type: 'models' });
  }
}

const createRetraining = (workspace: Workspace): Retraining => new Retraining(workspace);

/** The project's retraining. It follows the answers from the first time that it is asked for. */
export function retrainingOf(workspace: Workspace): Retraining {
  const retraining = workspace.kept(createRetraining);
  retraining.followLineage();
  return retraining;
}
