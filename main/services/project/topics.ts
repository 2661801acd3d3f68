import { standingsByAuthor } from '../../../app/history/heads.ts';
import { labelled, type LabelPolicy } from '../../../app/history/labels.ts';
import { textAnswered } from '../../../app/history/repairs.ts';
import { sameWording } from '../../../app/model/citance.ts';
import { byText } from '../../../app/model/identity.ts';
import type { Paper } from '../../../app/model/paper.ts';
import { Refusal } from '../../../app/model/refusal.ts';
import type { Revision } from '../../../app/model/revision.ts';
import type { ReferenceSummary } from '../../../app/model/summary.ts';
import type { LabelledTopic, Topic } from '../../../app/model/topic.ts';
import { carryOver } from '../../../app/text/carry-over.ts';
import type { Store } from '../../store/store.ts';
import { currentBody } from './chains.ts';
import { authored, citancesOf, repairedIn, type Repaired } from './citances.ts';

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

/** Once a citance has been repaired, each answer to it says which text it was given for. */
function withText<R extends Revision<'judgement' | 'ruling'>>(answer: R, repaired: Repaired | undefined): R {
  if (!repaired || !answer.body) return answer;
  const givenFor = textAnswered(answer, repaired.listed, repaired.chains.repairs);
  return { ...answer, body: { ...answer.body, givenFor } };
}

/** With a `viewer`, the topic as that annotator sees it: their own requests for repairs hold. */
export function loadTopic(store: Store, id: string, viewer?: string): Topic {
  const paper = referencePaper(store, id);
  const repaired = repairedIn(store, id);
  const citances = citancesOf(store, id, { viewer }, repaired);
  const texts = new Map(citances.map((citance) => [citance.id, citance.text]));
  const doubtful: string[] = [];
  const read = <Kind extends 'judgement' | 'ruling'>(kind: Kind): Revision<Kind>[] => {
    const stated = authored(store, kind, id).map((one) => withText(one, repaired.get(one.subject)));
    for (const { id: answer, subject, body } of stated) {
      if (body?.givenFor !== undefined && !sameWording(body.givenFor, texts.get(subject) ?? '')) doubtful.push(answer);
    }
    return carried(store, paper, stated, doubtful);
  };
  return {
    id,
    paper,
    citances,
    judgements: read('judgement'),
    rulings: read('ruling'),
    doubtful,
    disputed: [...repaired].flatMap(([citance, { rivals }]) => (rivals.length > 0 ? citance : [])),
    summaries: summariesOf(store, id),
  };
}

/** The plain data that training, scoring and export work on. */
export function labelledTopics(store: Store, policy: LabelPolicy, ids = store.topicIds()): LabelledTopic[] {
  return ids.map((id) => labelled(loadTopic(store, id), policy));
}
