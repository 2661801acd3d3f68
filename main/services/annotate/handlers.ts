import type { annotateRequests } from '../../../app/api/annotate.ts';
import { referencePaper } from '../project/topics.ts';
import type { Handlers } from '../workspace.ts';
import { citingContext } from './context.ts';
import { queueOf } from './queue.ts';
import { revertJudgement, saveJudgement } from './save.ts';

export const annotateHandlers: Handlers<typeof annotateRequests> = {
  'annotate.paper': ({ store }, { topic }) => referencePaper(store, topic),
  'annotate.queue': (workspace, { topic }) => queueOf(workspace, topic),
  'annotate.context': ({ store }, { topic, citance }) => citingContext(store, topic, citance),
  'annotate.save': saveJudgement,
  'annotate.revert': (workspace, { direction }) => revertJudgement(workspace, direction),
};
