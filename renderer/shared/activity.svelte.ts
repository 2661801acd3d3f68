import type { InputOf, ReplyOf, RequestName } from '../../app/api/table.ts';
import type { Progress } from '../../app/model/progress.ts';
import { failureOf, type Failure } from '../../app/model/refusal.ts';
import { call } from './api.svelte.ts';

const MESSAGE_MS = 6000;

interface RunningJob {
  label: string;
  progress: Progress | null;
  cancel: () => void;
}

interface Message {
  text: string;
  failed: boolean;
  /** It takes the place of an earlier message about the same thing. */
  about?: string;
  action?: { label: string; run: () => void };
}

/** What the status line shows: long jobs, and what came of them. */
class Activity {
  jobs = $state<RunningJob[]>([]);
  messages = $state.raw<Message[]>([]);
  /** The project waits for another program's lock. */
  waiting = $state(false);
}
export const activity = new Activity();

export function dismiss(message: Message): void {
  activity.messages = activity.messages.filter((other) => other !== message);
}

export function dismissAll(): void {
  activity.messages = [];
}

function show(message: Message): void {
  activity.messages = [
    ...activity.messages.filter((other) => (other.about ?? other.text) !== (message.about ?? message.text)),
    message,
  ];
}

/** Shows good news for a few seconds. */
export function notify(text: string, action?: Message['action'], about?: string): void {
  const message = { text, failed: false, action, about };
  show(message);
  setTimeout(() => dismiss(message), MESSAGE_MS);
}

/** Says what undo or redo did. `action` is such as "your answer to citance 7". */
export function notifyReverted(direction: 'undo' | 'redo', action: string): void {
  notify(`${direction === 'undo' ? 'Undid' : 'Redid'} ${action}.`, undefined, 'undo');
}

/** Shows an error until it is dismissed. Every rejection that nothing catches ends here. */
export function reportError(error: unknown): void {
  const { code, message } = failureOf(error);
  if (code === 'cancelled') notify(message);
  else show({ text: message, failed: true });
}

/** Sends a long request, with progress and a way to cancel. A failure is shown, unless `handles` takes it, and gives undefined. */
export async function runJob<Name extends RequestName>(
  label: string,
  name: Name,
  input: InputOf<Name>,
  handles?: (failure: Failure) => boolean,
): Promise<ReplyOf<Name> | undefined> {
  const cancelling = new AbortController();
  const job = $state<RunningJob>({ label, progress: null, cancel: () => cancelling.abort() });
  activity.jobs.push(job);
  try {
    return await call(name, input, { signal: cancelling.signal, report: (progress) => (job.progress = progress) });
  } catch (error) {
    if (!handles?.(failureOf(error))) reportError(error);
    return undefined;
  } finally {
    activity.jobs.splice(activity.jobs.indexOf(job), 1);
  }
}
