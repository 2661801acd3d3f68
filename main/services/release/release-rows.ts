import type { ExportChoice } from '../../../app/api/corpus.ts';
import { decodeText } from '../../../app/formats/decode.ts';
import { readHistory } from '../../../app/formats/jsonl/history.ts';
import type { Restore } from '../../../app/formats/jsonl/textless.ts';
import { joinedNames } from '../../../app/history/aliases.ts';
import { standingsBySubject } from '../../../app/history/heads.ts';
import { citanceHistories } from '../../../app/history/labels.ts';
import type { Answer } from '../../../app/model/answer.ts';
import { sameWording } from '../../../app/model/citance.ts';
import { type DoubtfulPlace } from '../../../app/model/doubtful-place.ts';
import { byText, contentId } from '../../../app/model/identity.ts';
import { importedRevision, PROJECT, type Revision } from '../../../app/model/revision.ts';
import type { Rows } from '../../../app/model/rows.ts';
import type { Topic } from '../../../app/model/topic.ts';
import { mentionReplacer } from '../../../app/text/mentions.ts';
import type { Store } from '../../store/store.ts';
import { currentBody } from '../project/chains.ts';
import { citancesOf, repairedIn } from '../project/citances.ts';
import { loadTopic } from '../project/topics.ts';
import { versionsOf } from '../team/forks.ts';
import { checkCoherent } from '../team/incoming.ts';
import { ordinaryAmong } from './ordinary-words.ts';
import { NO_DISGUISE, pseudonymsFor, spellingsIn, type Disguise } from './pseudonyms.ts';

function disguised(answer: Answer, { text }: Disguise): Answer {
  return answer.kind === 'bad-citance' ? { ...answer, reason: text(answer.reason) } : answer;
}

/** Stands for the text that an answer was given for, where it was the cited paper that changed. */
const EARLIER_EDITION = '(an earlier edition of the cited paper)';

/** A ruling stays as fresh, as stale or as outdated as it was. */
function answersIn(topic: Topic, disguise: Disguise): Revision[] {
  const doubtful = new Set(topic.doubtful);
  return citanceHistories(topic).flatMap(({ citance, judgements, ruling, stale }, index) => {
    const place = { topic: topic.id, subject: citance };
    const { text } = topic.citances[index]!;
    const earlier = (id: string, { givenFor = text }: { givenFor?: string }): string | undefined => {
      if (!doubtful.has(id)) return undefined;
      return sameWording(givenFor, text) ? EARLIER_EDITION : givenFor;
    };
    const answers = judgements.flatMap(versionsOf).map(({ id, author, body }) =>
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
          givenFor: earlier(id, body),
        },
      }),
    );
    const considered = stale ? ['answers that have changed since'] : [...new Set(answers.map(({ id }) => id))].sort();
    const rulings = versionsOf(ruling).map(({ id, author, body }) =>
      importedRevision({
        ...place,
        kind: 'ruling',
        author: disguise.name(author),
        body: body && {
          ...body,
          answer: disguised(body.answer, disguise),
          considered,
          note: disguise.text(body.note),
          givenFor: earlier(id, body),
        },
      }),
    );
    return [...answers, ...rulings];
  });
}

/** Each citance as it reads now. Rival versions go along as requests that were made of no text, so they stay undecided. */
function repairsIn(store: Store, topic: string, disguise: Disguise): Revision[] {
  return [...repairedIn(store, topic)].flatMap(([subject, { listed, wording, rivals }]) => [
    importedRevision({ kind: 'repair', topic, subject, author: '', body: wording }),
    ...rivals.map(({ author, body }) => {
      const { text, sids, rejected } = body ?? { ...listed, rejected: false };
      const request = { text, sids, rejected, from: '' };
      return importedRevision({ kind: 'repairRequest', topic, subject, author: disguise.name(author), body: request });
    }),
  ]);
}

/** The current editions of the cited paper and of those that cite it. */
function editionsInUse(store: Store, topic: string): Revision<'edition'>[] {
  const used = new Set([topic, ...citancesOf(store, topic).map(({ citing }) => citing)]);
  return [...standingsBySubject(store.revisions('edition', topic)).values()].flatMap(
    ({ current: { subject, body } }) =>
      body && used.has(subject) ? importedRevision({ kind: 'edition', topic, subject, author: '', body }) : [],
  );
}

export function unlicensedIn(store: Store): string[] {
  const editions = store.topicIds().flatMap((topic) => editionsInUse(store, topic));
  return [...new Set(editions.filter(({ body }) => !store.paper(body!.paper)?.license).map(({ subject }) => subject))];
}

/** What a citance's listing may hold when no paper's sentences go out. */
const WITHOUT_TEXT = ['id', 'split', 'claim', 'rationales'];

function topicRows(store: Store, id: string, disguise: Disguise, withText: boolean): Omit<Rows, 'sources'> {
  const topic = loadTopic(store, id);
  const editions = editionsInUse(store, id);
  const summaries = (withText ? topic.summaries : []).map(({ kind, author, ...written }) => {
    const body = {
      ...written,
      text: kind === 'abstract' ? written.text : disguise.text(written.text, topic.paper.text),
    };
    return importedRevision({ kind: 'summary', topic: id, subject: kind, author: disguise.name(author), body });
  });
  return {
    papers: editions.flatMap(({ body }) => store.paper(body!.paper) ?? []),
    citances: store.citances(id).map((citance) => {
      const { by } = citance.listing;
      const cells = Object.entries(citance.listing.cells).filter(([key]) => withText || WITHOUT_TEXT.includes(key));
      return {
        ...citance,
        listing: { ...citance.listing, by: by && disguise.name(by), cells: Object.fromEntries(cells) },
      };
    }),
    revisions: [...editions, ...repairsIn(store, id, disguise), ...answersIn(topic, disguise), ...summaries],
  };
}

function settings(store: Store, { text }: Disguise): Revision[] {
  const key = { topic: PROJECT, subject: '' };
  const guidelines = currentBody(store, { ...key, kind: 'guidelines' });
  const reworded = <Part extends { label: string; description: string }>(part: Part): Part => ({
    ...part,
    label: text(part.label),
    description: text(part.description),
  });
  const scheme = currentBody(store, { ...key, kind: 'scheme' });
  const questions = scheme?.questions?.map((one) => ({
    ...one,
    label: text(one.label),
    values: one.values.map(reworded),
  }));
  const body = scheme && { facets: scheme.facets.map(reworded), questions };
  return [
    ...(guidelines
      ? [importedRevision({ ...key, kind: 'guidelines', author: '', body: { text: text(guidelines.text) } })]
      : []),
    ...(body ? [importedRevision({ ...key, kind: 'scheme', author: '', body })] : []),
  ];
}

function inOrder<Row>(rows: Row[], idOf: (row: Row) => string): Row[] {
  return [...new Map(rows.map((row) => [idOf(row), row]))].sort(([a], [b]) => byText(a, b)).map(([, row]) => row);
}

export function disguiseOf(store: Store, { flip = [] }: Pick<ExportChoice, 'flip'>): Disguise {
  const aliases = store.revisions('alias');
  const named = [
    ...[...aliases, ...store.revisions('assignment'), ...store.revisions('handout')].map(({ subject }) => subject),
    ...aliases.map(({ body }) => body?.sameAs ?? ''),
    ...store.topicIds().flatMap((topic) => store.citances(topic).map(({ listing }) => listing.by ?? '')),
  ];
  const spellings = spellingsIn(store.allRevisions(), named);
  const name = pseudonymsFor(store.allRevisions(), spellings, joinedNames(aliases));
  return { name, ...mentionReplacer(spellings, name, (words) => ordinaryAmong(store, words), new Set(flip)) };
}

/** Where a release under pseudonyms cannot tell a name from an ordinary word. */
export function doubtfulPlaces(store: Store, choice: Pick<ExportChoice, 'flip'>): DoubtfulPlace[] {
  const disguise = disguiseOf(store, choice);
  releaseRows(store, disguise);
  return [...disguise.doubtful.values()];
}

/**
 * The project as it stands, without its history, its times or its PDFs. Ids and order follow from the content alone, so
 * a project that was imported from these rows gives the same rows again.
 */
export function releaseRows(store: Store, disguise = NO_DISGUISE, withText = true): Rows {
  const topics = store.topicIds().map((id) => topicRows(store, id, disguise, withText));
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

export function readRelease(file: string, bytes: Uint8Array, restore?: Restore): Rows & { lacking: string[] } {
  const rows = readHistory(file, decodeText(bytes).text, restore);
  checkCoherent(rows, file);
  return rows;
}

/** Leaves out what the project would release in the same form, so that importing its own release changes nothing. */
export function withoutHeld(store: Store, rows: Rows): Rows {
  const held = new Set(releaseRows(store).revisions.map(({ id }) => id));
  return { ...rows, revisions: rows.revisions.filter(({ id }) => !held.has(id)) };
}
