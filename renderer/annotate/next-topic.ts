import { notify } from '../shared/activity.svelte.ts';
import { call } from '../shared/api.svelte.ts';
import { topicWithWork } from '../shared/open-work.ts';
import { go } from '../shared/session.svelte.ts';
import type { Desk } from './desk.svelte.ts';

export async function goToNextTopic(desk: Desk): Promise<void> {
  const { topic } = desk.work;
  const topics = await call('project.topics', {});
  const others = topics.map((row) => (row.id === topic ? { ...row, answered: row.citances } : row));
  const next = topicWithWork(others, topic);
  desk.dropWaitingKeys();
  go(next ? { screen: 'annotate', topic: next.id, resume: true } : { screen: 'topics' });
  if (!next) notify('No other topic has a citance that you have not answered.');
}
