import type { projectRequests } from '../../../app/api/project.ts';
import { takeSnapshotByHand } from '../snapshots/snapshots.ts';
import type { Handlers } from '../workspace.ts';
import { settingsOf } from './settings.ts';
import { statusOf } from './status.ts';
import { topicRows } from './topic-rows.ts';

export const projectHandlers: Handlers<typeof projectRequests> = {
  'project.settings': settingsOf,
  'project.topics': topicRows,
  'project.snapshot': takeSnapshotByHand,
  'project.annotators': ({ store }) => statusOf(store).annotators,
};
