import { type ApiEvent, changeTo } from '../../app/api/events.ts';
import type { GeneratedSummary } from '../../app/api/summaries.ts';
import { failureOf } from '../../app/model/refusal.ts';
import { type SummaryEdits } from '../../app/model/summary.ts';
import { editName } from '../../app/summaries/edits.ts';
import type { Line } from '../../app/summaries/lines.ts';
import { notify, notifyReverted, reportError } from '../shared/activity.svelte.ts';
import { call, listen } from '../shared/api.svelte.ts';
import { keepOnLeaving } from '../shared/pending-work.ts';
import { session } from '../shared/session.svelte.ts';

export interface Generated {
  /** Undefined until it has arrived, and outside assisted mode. */
  readonly value: GeneratedSummary | undefined;
  /** Why it could not be made. */
  readonly error: string | null;
  regenerate(): void;
  edit(change: (edits: SummaryEdits, lines: Line[]) => SummaryEdits): void;
  revert(direction: 'undo' | 'redo'): void;
}

/** Keeps a topic's generated summary current. Call this while a component is being set up. */
export function generatedSummary(topic: string): Generated {
  let value = $state.raw<GeneratedSummary>();
  let error = $state<string | null>(null);
  let waiting = Promise.resolve();
  const assisted = $derived(session.settings.mode === 'assisted');

  /** Requests go one after another, so that each of several quick edits builds on the one before. */
  function inTurn(ask: () => Promise<GeneratedSummary | undefined>): void {
    waiting = waiting.then(ask).then(
      (reply) => void ([value, error] = [reply, null]),
      (reason: unknown) => (value ? reportError(reason) : void (error = failureOf(reason).message)),
    );
  }

  async function revert(direction: 'undo' | 'redo'): Promise<GeneratedSummary | undefined> {
    if (!value?.[direction === 'undo' ? 'canUndo' : 'canRedo']) {
      notify(`There is nothing to ${direction} in this summary.`, undefined, 'undo');
      return value;
    }
    const { edits } = value;
    const reply = await call('summary.revert', { topic, direction });
    notifyReverted(direction, direction === 'undo' ? editName(reply.edits, edits) : editName(edits, reply.edits));
    return reply;
  }

  function mayOutdate(event: ApiEvent): boolean {
    const ownEdit = event.type === 'changed' && ['summaryEdits', 'summary'].includes(event.kinds?.join() ?? '');
    return event.type === 'models' || (changeTo(topic)(event) && !ownEdit);
  }

  keepOnLeaving(() => waiting.then(() => null));
  $effect(() => {
    if (!assisted) return;
    const refresh = (): void => inTurn(() => call('summary.generated', { topic }));
    refresh();
    return listen((event) => mayOutdate(event) && refresh());
  });

  return {
    get value() {
      return assisted ? value : undefined;
    },
    get error() {
      return error;
    },
    regenerate: () => inTurn(() => call('summary.regenerate', { topic })),
    edit: (change) =>
      inTurn(async () => value && call('summary.edit', { topic, edits: change(value.edits, value.lines) })),
    revert: (direction) => inTurn(() => revert(direction)),
  };
}
