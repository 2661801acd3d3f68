import { joinedNames } from '../../../app/history/aliases.ts';
import { standingsByAuthor, standingsBySubject } from '../../../app/history/heads.ts';
import { labelled, type LabelPolicy } from '../../../app/history/labels.ts';
import { distinctCitances, type Citance } from '../../../app/model/citance.ts';
import { byText } from '../../../app/model/identity.ts';
import type { Paper } from '../../../app/model/paper.ts';
import { Refusal } from '../../../app/model/refusal.ts';
import type { Revision } from '../../../app/model/revision.ts';
import type { ReferenceSummary } from '../../../app/model/summary.ts';
import type { LabelledTopic, Topic } from '../../../app/model/topic.ts';
import { carryOver } from '../../../app/text/carry-over.ts';
import type { Store } from '../../store/store.ts';
import { currentBody } from './chains.ts';

export function editionId(store: Store, topic: string, work: string): string | null {
  return currentBody(store, { kind: 'edition', topic, subject: work })?.paper ?? null;
}

/** The current edition of a topic's reference paper or of one of its citing papers. */
export function paperOf(store: Store, topic: string, work: string): Paper | null {
  const id = editionId(store, topic, work);
  return id === null ? null : store.paper(id);
}

export function referencePaper(store: Store, topic: string): Paper {
  const paper = paperOf(store, topic, topic);
  if (!paper) throw new Refusal('not-found', `The project has no topic "${topic}". Check its id, or import it first.`);
  return paper;
}

/** In reading order, repaired, without the rejected ones. `listedBy` prefers that annotator's order and numbers. */
export function citancesOf(store: Store, topic: string, listedBy?: string): Citance[] {
  const repairs = standingsBySubject(store.revisions('repair', topic));
  return distinctCitances(store.citances(topic), listedBy).flatMap((citance) => {
    const repair = repairs.get(citance.id)?.current.body;
    if (!repair) return citance;
    return repair.rejected ? [] : { ...citance, text: repair.text, sids: repair.sids };
  });
}

/** Ids of the judgements that were given before their citance was widened or narrowed. */
export function unsettledByRepairs(store: Store, topic: string): string[] {
  const repairs = standingsBySubject(store.revisions('repair', topic));
  return [...repairs.values()].flatMap(({ current }) => current.body?.unsettles ?? []);
}

/** A topic's revisions of one kind, with their authors under their joined names. */
export function authored<Kind extends 'judgement' | 'ruling' | 'summary' | 'summaryEdits'>(
  store: Store,
  kind: Kind,
  topic?: string,
): Revision<Kind>[] {
  const joined = joinedNames(store.revisions('alias'));
  return store.revisions(kind, topic).map((revision) => ({ ...revision, author: joined(revision.author) }));
}

function summariesOf(store: Store, topic: string): ReferenceSummary[] {
  return [...standingsByAuthor(authored(store, 'summary', topic))]
    .sort(([a], [b]) => byText(a, b))
    .flatMap(([kind, standings]) =>
      standings.flatMap(({ current: { body, author } }) => (body ? { ...body, kind, author } : [])),
    );
}

/** Moves answers that were given on another edition onto `paper`. What is stored stays as it was. */
function carried<R extends Revision<'judgement' | 'ruling'>>(
  store: Store,
  paper: Paper,
  revisions: R[],
  doubtful: string[],
): R[] {
  const editions = new Map<string, Paper | null>();
  return revisions.map((revision) => {
    const { body } = revision;
    if (body?.answer.kind !== 'spans' || body.answer.paper === paper.id) return revision;
    const from = editions.get(body.answer.paper) ?? store.paper(body.answer.paper);
    editions.set(body.answer.paper, from);
    const { spans, exact } = from ? carryOver(body.answer.spans, from, paper) : { spans: [], exact: false };
    if (!exact) doubtful.push(revision.id);
    const alsoValid = 'alsoValid' in body && { alsoValid: from ? carryOver(body.alsoValid, from, paper).spans : [] };
    return { ...revision, body: { ...body, ...alsoValid, answer: { ...body.answer, paper: paper.id, spans } } };
  });
}

export function loadTopic(store: Store, id: string): Topic {
  const paper = referencePaper(store, id);
  const doubtful = unsettledByRepairs(store, id);
  return {
    id,
    paper,
    citances: citancesOf(store, id),
    judgements: carried(store, paper, authored(store, 'judgement', id), doubtful),
    rulings: carried(store, paper, authored(store, 'ruling', id), doubtful),
    doubtful,
    summaries: summariesOf(store, id),
  };
}

/** The plain data that training, scoring and export work on. */
export function labelledTopics(store: Store, policy: LabelPolicy, ids = store.topicIds()): LabelledTopic[] {
  return ids.map((id) => labelled(loadTopic(store, id), policy));
}
