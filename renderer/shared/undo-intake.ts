import type { Intake } from '../../app/model/intake.ts';
import { notify, runJob } from './activity.svelte.ts';
import { call } from './api.svelte.ts';
import { counted } from './wording.ts';

/** Takes back an import or a merge, if it is still the last, and says what went. */
export async function undoIntake({ id }: Intake): Promise<void> {
  const undone = await runJob('Taking it back', 'corpus.undoIntake', { id });
  if (!undone) return;
  const { topics, judgements } = undone.removed;
  const what = [topics > 0 && counted(topics, 'topic'), counted(judgements, 'answer')].filter(Boolean).join(' and ');
  notify(`Took back the ${undone.kind} of ${undone.files.join(', ')}, with ${what}.`, undefined, 'intake');
}

/** Call this before an import or a merge. It gives the way to announce it, with an Undo if it added anything. */
export async function beforeIntake(): Promise<(text: string) => Promise<void>> {
  const before = await call('corpus.lastIntake', {});
  return async (text) => {
    const last = await call('corpus.lastIntake', {});
    if (last && last.id !== before?.id) notify(text, { label: 'Undo', run: () => void undoIntake(last) }, 'intake');
    else notify(text);
  };
}
