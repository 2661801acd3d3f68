import type { TopicRow } from '../../../app/api/project.ts';
import { citanceHistories } from '../../../app/history/labels.ts';
import type { Store } from '../../store/store.ts';
import type { Workspace } from '../workspace.ts';
import { presentAnnotator, settingsOf } from './settings.ts';
import { authored, citancesOf, editionId, loadTopic, unsettledByRepairs } from './topics.ts';

function rowOf(store: Store, id: string, annotator: string, blind: boolean): TopicRow {
  const edition = editionId(store, id, id) ?? '';
  const stored = authored(store, 'judgement', id).filter(({ author }) => !blind || author === annotator);
  // Reading every paper would make a long list slow, and only answers on an earlier edition need theirs.
  const repaired = stored.some(({ body }) => body?.answer.kind === 'spans' && body.answer.paper !== edition);
  const doubtful = new Set(repaired ? loadTopic(store, id).doubtful : unsettledByRepairs(store, id));
  const histories = citanceHistories({ citances: citancesOf(store, id), judgements: stored, rulings: [] });
  const standings = histories.flatMap(({ judgements }) => judgements);
  const own = standings.filter(({ current }) => current.author === annotator);
  const others = standings.map(({ current }) => current).filter(({ author }) => author !== annotator);
  const facets = standings.flatMap(({ current: { body } }) =>
    body?.answer.kind === 'spans' ? body.answer.facets : [],
  );
  return {
    id,
    ...(store.paperCard(edition) ?? { title: '', sentences: 0 }),
    citances: histories.length,
    answered: own.length,
    flagged: own.filter(({ current, forked }) => forked || current.body?.unsure || doubtful.has(current.id)).length,
    others: {
      annotators: [...new Set(others.map(({ author }) => author))].sort(),
      answered: new Set(others.map(({ subject }) => subject)).size,
    },
    facets: Object.fromEntries([...Map.groupBy(facets, String)].map(([facet, all]) => [facet, all.length])),
  };
}

const lastListed = (): { of?: string; rows: TopicRow[] } => ({ rows: [] });

/** The list is kept until anything is written to the project. */
export function topicRows(workspace: Workspace): TopicRow[] {
  const { store } = workspace;
  const annotator = presentAnnotator(workspace);
  const blind = settingsOf(workspace).mode !== 'assisted';
  const last = workspace.kept(lastListed);
  const of = JSON.stringify([annotator, store.ownChanges(), store.outsideVersion()]);
  if (last.of !== of)
    Object.assign(last, { of, rows: store.topicIds().map((id) => rowOf(store, id, annotator, blind)) });
  return last.rows;
}
