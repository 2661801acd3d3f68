import { onDestroy } from 'svelte';
import { reportError } from './activity.svelte.ts';
import { call } from './api.svelte.ts';

/** Keeps what is on the screen. It gives the name of what could not be saved, or else null. */
type Keep = () => Promise<string | null>;

const keepers = new Set<Keep>();

function attempt(keep: Keep): Promise<string | null> {
  return keep().catch((error: unknown) => (reportError(error), 'Your latest work'));
}

/**
 * Runs `keep` when the calling component goes, and before the project, the annotator or the window does.
 * Whatever holds typed text or a save under way must call this while it is being set up.
 */
export function keepOnLeaving(keep: Keep): void {
  keepers.add(keep);
  onDestroy(() => {
    keepers.delete(keep);
    // After the teardown, during which state still reads as it was before its last change.
    const keeping = Promise.resolve(keep).then(attempt);
    const awaited = (): Promise<string | null> => keeping;
    keepers.add(awaited);
    void keeping.then(() => keepers.delete(awaited));
  });
}

/** The shell waits for this before it lets the project or the window go. */
export async function finishPendingWork(): Promise<void> {
  const unsaved = await Promise.all([...keepers].map(attempt));
  await call('shell.finished', { unsaved: unsaved.filter((name) => name !== null) });
}
