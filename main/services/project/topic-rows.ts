import type { TopicRow } from '../../../app/api/project.ts';
import { citanceHistories } from '../../../app/history/labels.ts';
import { openQuestion } from '../../../app/model/questions.ts';
import { modeOfTopic } from '../../../app/model/topic-mode.ts';
import type { Store } from '../../store/store.ts';
import type { Workspace } from '../workspace.ts';
import { authored, citancesOf, repairedIn } from './citances.ts';
import { presentAnnotator, settingsOf, viewerOf, schemeOf } from './settings.ts';
import { editionId, loadTopic } from './topics.ts';

function rowOf(store: Store, id: string, annotator: string, viewer: string | undefined, blind: boolean): TopicRow {
  const edition = editionId(store, id, id) ?? '';
  const stored = authored(store, 'judgement', id).filter(({ author }) => !blind || author === annotator);
  // Reading every paper would make a long list slow, and only a topic with repairs needs its own.
  const repaired = repairedIn(store, id);
  const moved = stored.some(({ body }) => body?.answer.kind === 'spans' && body.answer.paper !== edition);
  const doubtful = new Set(moved || repaired.size > 0 ? loadTopic(store, id, viewer).doubtful : []);
  const citances = citancesOf(store, id, { viewer }, repaired);
  const histories = citanceHistories({ citances, judgements: stored, rulings: [] });
  const standings = histories.flatMap(({ judgements }) => judgements);
  const own = standings.filter(({ current }) => current.author === annotator);
  const others = standings.map(({ current }) => current).filter(({ author }) => author !== annotator);
  const { questions } = schemeOf(store);
  const facets = standings.flatMap(({ current: { body } }) =>
    body?.answer.kind === 'spans' ? body.answer.facets : [],
  );
  return {
    id,
    ...(store.paperCard(edition) ?? { title: '', sentences: 0 }),
    citances: histories.length,
    answered: own.filter(({ current: { body } }) => !body || !openQuestion(questions, body.answer)).length,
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
  const settings = settingsOf(workspace);
  const viewer = viewerOf(workspace);
  const row = (id: string): TopicRow => rowOf(store, id, annotator, viewer, modeOfTopic(settings, id) !== 'assisted');
  const last = workspace.kept(lastListed);
  const of = JSON.stringify([annotator, store.ownChanges(), store.outsideVersion()]);
  if (last.of !== of) Object.assign(last, { of, rows: store.topicIds().map(row) });
  return last.rows;
}
