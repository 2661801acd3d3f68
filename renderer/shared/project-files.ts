import type { ChosenPath, Written } from '../../app/api/request.ts';
import { notify } from './activity.svelte.ts';
import { call } from './api.svelte.ts';
import { refreshSession, session } from './session.svelte.ts';

export const PROJECT_ENDING = 'citespan';

export async function openProject(path: ChosenPath, create = false): Promise<void> {
  await call('shell.open', { path, create });
  await refreshSession();
}

/** Asks where a new project should be kept, and opens it. False if the dialog was dismissed. */
export async function createProject(suggestedName: string): Promise<boolean> {
  const [path] = await call('shell.choose', {
    what: 'save',
    title: 'Save the new project as',
    name: `${suggestedName}.${PROJECT_ENDING}`,
    extensions: [PROJECT_ENDING],
  });
  if (path) await openProject(path, true);
  return !!path;
}

export async function ensureProject(suggestedName: string): Promise<boolean> {
  return !!session.shell?.project || createProject(suggestedName);
}

/** Says that something was written, with a way to find it. */
export function notifyWritten(text: string, path: ChosenPath, { warnings }: Pick<Written, 'warnings'>): void {
  notify([text, ...warnings].join(' '), { label: 'Show', run: () => void call('shell.reveal', { path }) });
}
