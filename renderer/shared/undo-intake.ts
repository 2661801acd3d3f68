import { notify, runJob } from './activity.svelte.ts';
import { counted } from './wording.ts';

/** Takes back the last import or merge, and says what went. */
export async function undoIntake(): Promise<void> {
  const undone = await runJob('Taking it back', 'corpus.undoIntake', {});
  if (!undone) return;
  const { topics, judgements } = undone.removed;
  const what = [topics > 0 && counted(topics, 'topic'), counted(judgements, 'answer')].filter(Boolean).join(' and ');
  notify(`Took back the ${undone.kind} of ${undone.files.join(', ')}, with ${what}.`);
}

export const UNDO_INTAKE = { label: 'Undo', run: () => void undoIntake() };
