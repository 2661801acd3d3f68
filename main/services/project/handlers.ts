import type { projectRequests } from '../../../app/api/project.ts';
import type { Handlers } from '../workspace.ts';
import { settingsOf } from './settings.ts';
import { takeSnapshotByHand } from './snapshots.ts';
import { statusOf } from './status.ts';
import { removedTopics, removeTopic, renameTopic, restoreTopic } from './topic-edits.ts';
import { topicRows } from './topic-rows.ts';

export const projectHandlers: Handlers<typeof projectRequests> = {
  'project.settings': settingsOf,
  'project.renameTopic': renameTopic,
  'project.removeTopic': (workspace, { topic }) => removeTopic(workspace, topic),
  'project.restoreTopic': (workspace, { id }) => restoreTopic(workspace, id),
  'project.removedTopics': ({ store }) => removedTopics(store),
  'project.topics': topicRows,
  'project.snapshot': takeSnapshotByHand,
  'project.annotators': ({ store }) => statusOf(store).annotators,
};
