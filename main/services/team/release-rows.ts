import { decodeText } from '../../../app/formats/decode.ts';
import { readHistory } from '../../../app/formats/jsonl/history.ts';
import { joinedNames } from '../../../app/history/aliases.ts';
import { standingsBySubject } from '../../../app/history/heads.ts';
import { citanceHistories } from '../../../app/history/labels.ts';
import type { Answer } from '../../../app/model/answer.ts';
import { byText, contentId } from '../../../app/model/identity.ts';
import { importedRevision, PROJECT, type Revision } from '../../../app/model/revision.ts';
import type { Rows } from '../../../app/model/rows.ts';
import type { Topic } from '../../../app/model/topic.ts';
import type { Store } from '../../store/store.ts';
import { currentBody } from '../project/chains.ts';
import { loadTopic } from '../project/topics.ts';
import { allRevisions } from './batch.ts';
import { versionsOf } from './forks.ts';
import { checkCoherent } from './incoming.ts';
import { NO_DISGUISE, pseudonymsFor, type Disguise } from './pseudonyms.ts';

function disguised(answer: Answer, { text }: Disguise): Answer {
  return answer.kind === 'bad-citance' ? { ...answer, reason: text(answer.reason) } : answer;
}

/** A ruling stays as fresh, or as stale, as it was. */
function answersIn(topic: Topic, disguise: Disguise): Revision[] {
  return citanceHistories(topic).flatMap(({ citance, judgements, ruling, stale }) => {
    const place = { topic: topic.id, subject: citance };
    const answers = judgements.flatMap(versionsOf).map(({ author, body }) =>
      importedRevision({
        ...place,
        kind: 'judgement',
        author: disguise.name(author),
        body: body && {
          ...body,
          answer: disguised(body.answer, disguise),
          beforeReveal: body.beforeReveal && disguised(body.beforeReveal, disguise),
          note: disguise.text(body.note),
          seconds: undefined,
        },
      }),
    );
    const considered = stale ? ['answers that have changed since'] : [...new Set(answers.map(({ id }) => id))].sort();
    const rulings = versionsOf(ruling).map(({ author, body }) =>
      importedRevision({
        ...place,
        kind: 'ruling',
        author: disguise.name(author),
        body: body && { ...body, answer: disguised(body.answer, disguise), considered, note: disguise.text(body.note) },
      }),
    );
    return [...answers, ...rulings];
  });
}

function topicRows(store: Store, id: string, disguise: Disguise): Omit<Rows, 'sources'> {
  const topic = loadTopic(store, id);
  const present = <Kind extends 'edition' | 'repair'>(kind: Kind): Revision<Kind>[] =>
    [...standingsBySubject(store.revisions(kind, id)).values()].flatMap(({ current: { subject, body } }) =>
      body ? importedRevision({ kind, topic: id, subject, author: '', body }) : [],
    );
  const editions = present('edition');
  const summaries = topic.summaries.map(({ kind, author, ...body }) =>
    importedRevision({ kind: 'summary', topic: id, subject: kind, author: disguise.name(author), body }),
  );
  return {
    papers: editions.flatMap(({ body }) => store.paper(body!.paper) ?? []),
    citances: store.citances(id).map((citance) => {
      const { by } = citance.listing;
      return { ...citance, listing: { ...citance.listing, by: by && disguise.name(by) } };
    }),
    revisions: [...editions, ...present('repair'), ...answersIn(topic, disguise), ...summaries],
  };
}

function settings(store: Store, { text }: Disguise): Revision[] {
  const key = { topic: PROJECT, subject: '' };
  const guidelines = currentBody(store, { ...key, kind: 'guidelines' });
  const facets = currentBody(store, { ...key, kind: 'scheme' })?.facets.map((facet) => ({
    ...facet,
    description: text(facet.description),
  }));
  return [
    ...(guidelines
      ? [importedRevision({ ...key, kind: 'guidelines', author: '', body: { text: text(guidelines.text) } })]
      : []),
    ...(facets ? [importedRevision({ ...key, kind: 'scheme', author: '', body: { facets } })] : []),
  ];
}

function inOrder<Row>(rows: Row[], idOf: (row: Row) => string): Row[] {
  return [...new Map(rows.map((row) => [idOf(row), row]))].sort(([a], [b]) => byText(a, b)).map(([, row]) => row);
}

export function disguiseOf(store: Store): Disguise {
  const aliases = store.revisions('alias');
  const named = [
    ...[...aliases, ...store.revisions('assignment')].map(({ subject }) => subject),
    ...aliases.map(({ body }) => body?.sameAs ?? ''),
    ...store.topicIds().flatMap((topic) => store.citances(topic).map(({ listing }) => listing.by ?? '')),
  ];
  return pseudonymsFor(allRevisions(store), named, joinedNames(aliases));
}

/**
 * The project as it stands, without its history, its times or its PDFs. Ids and order follow from the content alone, so
 * a project that was imported from these rows gives the same rows again.
 */
export function releaseRows(store: Store, disguise = NO_DISGUISE): Rows {
  const topics = store.topicIds().map((id) => topicRows(store, id, disguise));
  return {
    papers: inOrder(
      topics.flatMap(({ papers }) => papers),
      ({ id }) => id,
    ),
    citances: inOrder(
      topics.flatMap(({ citances }) => citances),
      contentId,
    ),
    revisions: inOrder([...settings(store, disguise), ...topics.flatMap(({ revisions }) => revisions)], ({ id }) => id),
    sources: [],
  };
}

export function readRelease(file: string, bytes: Uint8Array): Rows {
  const rows = readHistory(file, decodeText(bytes).text);
  checkCoherent(rows, file);
  return rows;
}

/** Leaves out what the project would release in the same form, so that importing its own release changes nothing. */
export function withoutHeld(store: Store, rows: Rows): Rows {
  const held = new Set(releaseRows(store).revisions.map(({ id }) => id));
  return { ...rows, revisions: rows.revisions.filter(({ id }) => !held.has(id)) };
}
