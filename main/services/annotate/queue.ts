import type { OwnAnswer, QueueItem } from '../../../app/api/annotate.ts';
import { heads } from '../../../app/history/heads.ts';
import { citanceHistories } from '../../../app/history/labels.ts';
import { citanceGroups } from '../../../app/text/citance-groups.ts';
import { ownClauses } from '../../../app/text/own-clause.ts';
import { modeIn, presentAnnotator, viewerOf } from '../project/settings.ts';
import { loadTopic } from '../project/topics.ts';
import type { Workspace } from '../workspace.ts';

export function queueOf(workspace: Workspace, topicId: string): QueueItem[] {
  const topic = loadTopic(workspace.store, topicId, viewerOf(workspace));
  const annotator = presentAnnotator(workspace);
  const mode = modeIn(workspace, topicId);
  const seesOthers = mode === 'assisted';
  const clauses = mode === 'blind' ? [] : ownClauses(topic.citances);
  const groups = mode === 'assisted' ? citanceGroups(topic.citances, clauses) : [];
  const groupOf = new Map(groups.flatMap((members, group) => members.map((index) => [index, group])));
  // A withdrawn answer is no longer in the citance's history, but the next one must still supersede it.
  const ownHeads = Map.groupBy(
    heads(topic.judgements.filter(({ author }) => author === annotator)),
    ({ subject }) => subject,
  );
  return citanceHistories(topic).map(({ citance, judgements }, index) => {
    const mine = judgements.find(({ current }) => current.author === annotator);
    const own: OwnAnswer = {
      heads: [...new Set([...(mine?.heads ?? []), ...(ownHeads.get(citance) ?? [])].map(({ id }) => id))],
      judgement: mine?.current.body ?? null,
      rivals: mine?.forked ? mine.heads.map(({ body }) => body) : [],
      doubtful: !!mine && topic.doubtful.includes(mine.current.id),
    };
    const others = judgements.flatMap(({ current: { author, body } }) =>
      seesOthers && body && author !== annotator ? { annotator: author, answer: body.answer } : [],
    );
    return {
      citance: topic.citances[index]!,
      own,
      others,
      group: groupOf.get(index) ?? null,
      clauses: clauses[index] ?? [],
    };
  });
}
