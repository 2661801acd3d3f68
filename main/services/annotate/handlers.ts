import type { annotateRequests } from '../../../app/api/annotate.ts';
import { paperOf, referencePaper } from '../project/topics.ts';
import { stepwise } from '../steps.ts';
import type { Handlers } from '../workspace.ts';
import { addCitance, rejectedCitances, setExtent, setRejected, splitCitance } from './citance-repairs.ts';
import { citingContext } from './context.ts';
import { queueOf } from './queue.ts';
import { revert } from './revert.ts';
import { saveGroup, saveJudgement } from './save.ts';
import { searchProject } from './search.ts';
import { repairSentences } from './sentence-repairs.ts';

export const annotateHandlers: Handlers<typeof annotateRequests> = {
  'annotate.paper': ({ store }, { topic }) => referencePaper(store, topic),
  'annotate.queue': (workspace, { topic }) => queueOf(workspace, topic),
  'annotate.context': (workspace, { topic, citance }) => citingContext(workspace, topic, citance),
  'annotate.save': saveJudgement,
  'annotate.saveGroup': saveGroup,
  'annotate.search': (workspace, { words }, job) => stepwise(searchProject(workspace, words), job),
  'annotate.revert': (workspace, { direction }) => revert(workspace, direction),

  'repair.citingWorks': ({ store }, { topic }) =>
    [...new Set(store.revisions('edition', topic).map(({ subject }) => subject))]
      .filter((work) => work !== topic)
      .sort(),
  'repair.citingPaper': ({ store }, { topic, work }) => paperOf(store, topic, work),
  'repair.rejected': (workspace, { topic }) => rejectedCitances(workspace, topic),
  'repair.extent': (workspace, { topic, citance, sentences }) => setExtent(workspace, topic, citance, sentences),
  'repair.split': (workspace, { topic, citance, sentences }) => splitCitance(workspace, topic, citance, sentences),
  'repair.add': (workspace, { topic, work, sentences }) => addCitance(workspace, topic, work, sentences),
  'repair.reject': (workspace, { topic, citance, rejected }) => setRejected(workspace, topic, citance, rejected),
  'repair.sentences': repairSentences,
};
