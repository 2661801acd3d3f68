import type { WrittenSummaries } from '../../app/api/summaries.ts';
import { failureOf } from '../../app/model/refusal.ts';
import { reportError } from '../shared/activity.svelte.ts';
import { call } from '../shared/api.svelte.ts';
import { keepOnLeaving } from '../shared/pending-work.ts';
import { recalled, remember, session } from '../shared/session.svelte.ts';

/** How long the typing must pause before it is saved. */
const PAUSE_MS = 800;

/** Text that is not yet in the project, with the revisions that it was written over. */
interface Draft {
  text: string;
  parents: string[];
}

export interface OwnSummary {
  text: string;
  readonly saved: boolean;
  /** Why the last attempt to save failed. */
  readonly failure: string | null;
  save(): Promise<void>;
}

/**
 * The annotator's own summary. It is saved at each pause and on leaving. What cannot be saved is kept among their
 * preferences and tried again on their return. Call this while a component is being set up.
 */
export function ownSummary(topic: string, stored: () => WrittenSummaries['own'] | undefined): OwnSummary {
  const key = `unsaved summary of ${topic}`;
  const owner = session.key;
  let draft = $state.raw(recalled<Draft | null>(key) ?? null);
  let failure = $state<string | null>(null);
  /** A save shows at once, and gives way to the next word from the project. */
  let latest = $derived(stored());
  let waiting = Promise.resolve();
  let pause: ReturnType<typeof setTimeout> | undefined;

  async function send(): Promise<void> {
    if (!draft || session.key !== owner) return;
    const sent = draft;
    const id = crypto.randomUUID();
    try {
      await call('summary.save', { id, topic, ...sent });
      latest = { text: sent.text, heads: [id], rivals: [] };
      draft = draft === sent ? null : { text: draft.text, parents: [id] };
      failure = null;
      if (recalled(key)) remember(key, draft);
    } catch (error) {
      if (failure === null) reportError(error);
      failure = failureOf(error).message;
      remember(key, draft);
    }
  }

  function save(): Promise<void> {
    clearTimeout(pause);
    return (waiting = waiting.then(send));
  }

  void save();
  keepOnLeaving(async () => {
    await save();
    return failure === null ? null : `Your summary of ${topic}`;
  });

  return {
    get text() {
      return draft?.text ?? latest?.text ?? '';
    },
    set text(text) {
      draft = { text, parents: draft?.parents ?? latest?.heads ?? [] };
      clearTimeout(pause);
      pause = setTimeout(() => void save(), PAUSE_MS);
    },
    get saved() {
      return draft === null;
    },
    get failure() {
      return failure;
    },
    save,
  };
}
