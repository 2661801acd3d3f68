import type { Progress } from '../model/progress.ts';
import type { RevisionKind } from '../model/revision.ts';

/** What the window is told without asking. */
export type ApiEvent =
  /** Rows were added. Both lists are null when another program wrote, and anything may have changed. */
  | { type: 'changed'; topics: string[] | null; kinds: RevisionKind[] | null }
  /** The model in use or its recipe may have changed. */
  | { type: 'models' }
  /** A retraining began or was called off. */
  | { type: 'retraining' }
  /** Another method or run was chosen, so even the proposal on the screen is out of date. */
  | { type: 'proposer' }
  /** An experiment was kept or removed. */
  | { type: 'runs' }
  | { type: 'progress'; call: string; progress: Progress }
  /** Another project was opened, or the annotator changed. */
  | { type: 'shell' }
  /** The project began or ceased to wait for another program's lock. */
  | { type: 'waiting'; waiting: boolean }
  /** The project, the annotator or the window is about to go. The page keeps its work, and sends `shell.finished`. */
  | { type: 'leaving' }
  /** A menu item was chosen. */
  | { type: 'command'; id: string };

export function changeTo(topic: string): (event: ApiEvent) => boolean {
  return (event) => event.type === 'changed' && (event.topics?.some((id) => id === topic || id === '') ?? true);
}
