import { call } from '../shared/api.svelte.ts';

/**
 * Gives a function that has a topic analysed because it may be opened next. Only one request is under way at a time,
 * and only the latest waits, so that sweeping over the list leaves no queue for the real opening to stand in.
 */
export function topicWarmer(): (topic?: string) => void {
  let waiting: { topic?: string } | null = null;
  let busy = false;
  async function work(): Promise<void> {
    busy = true;
    for (let next = waiting; next; next = waiting) {
      waiting = null;
      await call('proposals.warmUp', next).catch(() => null); // Opening the topic meets the same fault, and shows it.
    }
    busy = false;
  }
  return (topic) => {
    waiting = { topic };
    if (!busy) void work();
  };
}
