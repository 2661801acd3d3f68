import type { ExportChoice, ExportReport } from '../../app/api/corpus.ts';
import type { ChosenPath } from '../../app/api/request.ts';
import { runJob } from './activity.svelte.ts';

class Replacing {
  /** What an export would replace, while it waits for a yes or a no. */
  question = $state.raw<{ text: string; answer: (yes: boolean) => void } | null>(null);
}
export const replacing = new Replacing();

/** Exports, and asks first if someone's file is in the way. Undefined if nothing was written. */
export async function exportTo(
  label: string,
  folder: ChosenPath,
  choice: ExportChoice,
): Promise<ExportReport | undefined> {
  let text = '';
  const report = await runJob(label, 'corpus.export', { ...choice, folder, ask: true }, ({ code, message }) => {
    if (code === 'would-replace') text = message;
    return text !== '';
  });
  if (!text) return report;
  const yes = await new Promise<boolean>((answer) => (replacing.question = { text, answer }));
  replacing.question = null;
  return yes ? runJob(label, 'corpus.export', { ...choice, folder }) : undefined;
}
