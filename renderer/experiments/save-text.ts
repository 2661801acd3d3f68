import { call } from '../shared/api.svelte.ts';
import { notifyWritten } from '../shared/project-files.ts';
import { fileNameOf } from '../shared/wording.ts';

/** Asks where a table or a plot should go, and writes it there. */
export async function saveText(name: string, ending: string, text: string): Promise<void> {
  const [path] = await call('shell.choose', {
    what: 'save',
    title: 'Save as',
    name: `${name}.${ending}`,
    extensions: [ending],
  });
  if (!path) return;
  const written = await call('experiments.save', { text, path });
  notifyWritten(`Wrote ${fileNameOf(path.chosenPath)}.`, path, written);
}
