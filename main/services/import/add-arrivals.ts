import type { Arrivals } from '../../../app/formats/import/by-topic.ts';
import { finderOf } from '../../../app/formats/import/layout.ts';
import { linkRecords, type Linked, type Setting } from '../../../app/formats/import/link-records.ts';
import { csvCitanceCells } from '../../../app/formats/scisumm/citance-cells.ts';
import { tidyLines } from '../../../app/formats/scisumm/summary-file.ts';
import { documentId, documentOf } from '../../../app/formats/tac/document.ts';
import { orNoticed } from '../../../app/formats/unreadable.ts';
import { joinedNames } from '../../../app/history/aliases.ts';
import type { Judgement } from '../../../app/model/answer.ts';
import type { Citance } from '../../../app/model/citance.ts';
import { annotatorName, canonicalJson, UNNAMED } from '../../../app/model/identity.ts';
import type { Paper } from '../../../app/model/paper.ts';
import type { Notice } from '../../../app/model/refusal.ts';
import { importedRevision, isImported } from '../../../app/model/revision.ts';
import { sidsOf } from '../../../app/model/spans.ts';
import type { Store } from '../../store/store.ts';
import { authored, citancesOf } from '../project/citances.ts';
import { schemeOf } from '../project/settings.ts';
import { paperOf, referencePaper } from '../project/topics.ts';
import { addCitingPapers, addEditions, isCopyOf } from './editions.ts';
import { settle, type Settlement } from './settle.ts';

export interface TopicOutcome {
  citances: Set<string>;
  /** For each citance and annotator. */
  judgements: Settlement['outcome'][];
  summaries: Settlement['outcome'][];
  facets: Set<string>;
  tac: boolean;
}

/** What a file can say of an answer: sentences, characters, or also its kind and its questions. */
type Says = 'sentences' | 'characters' | 'all';

export type Arrived = Linked['judgements'][number] & { file: string; says: Says };

/** A file that only repeats the topic's list, as our own exports do, adds no listings. */
function newListings(listed: Citance[], known: readonly Citance[]): Citance[] {
  const key = ({ id, listing }: Citance): string => JSON.stringify([id, listing.by]);
  const keys = new Set(known.map(key));
  const own = new Map(known.filter(({ listing }) => listing.by === null).map((citance) => [citance.id, citance]));
  const repeats = listed.every((citance, index) => {
    const [same, before] = [own.get(citance.id), own.get(listed[index - 1]?.id ?? '')];
    const inOrder = same && same.listing.position > (before?.listing.position ?? -1);
    return inOrder && canonicalJson(csvCitanceCells(same)) === canonicalJson(csvCitanceCells(citance));
  });
  return repeats ? [] : listed.filter((citance) => !keys.has(key(citance)));
}

function gist({ answer, unresolved }: Judgement, paper: Paper | null, says: Says): string {
  const more = says === 'all' ? [answer.kind, answer.questions] : [];
  if (answer.kind !== 'spans') return canonicalJson(more);
  const place = says === 'characters' || !paper ? answer.spans : sidsOf(paper, answer.spans);
  return canonicalJson([place, answer.facets, unresolved ?? [], more]);
}

const CHANGES = {
  replaces: 'answers that differ from an earlier import replace it, and the history keeps both',
  rivals: 'answers that differ from those given in this project stand beside them, until their annotator chooses',
};

export function addJudgements(
  store: Store,
  topic: string,
  arrived: Arrived[],
  notices: Notice[],
): Settlement['outcome'][] {
  const joined = joinedNames(store.revisions('alias'));
  const chainKey = (citance: string, author: string): string => `${citance} ${joined(author)}`;
  const chains = Map.groupBy(authored(store, 'judgement', topic), ({ subject, author }) => chainKey(subject, author));
  const papers = new Map<string, Paper | null>();
  const paperIn = ({ answer }: Judgement): Paper | null => {
    if (answer.kind !== 'spans') return null;
    if (!papers.has(answer.paper)) papers.set(answer.paper, store.paper(answer.paper));
    return papers.get(answer.paper)!;
  };
  const same = (a: Judgement, b: Judgement, says: Says): boolean =>
    gist(a, paperIn(a), says) === gist(b, paperIn(b), says);

  const changes: { file: string; change: string }[] = [];
  const groups = Map.groupBy(arrived, ({ citance, author }) => chainKey(citance, author));
  const outcomes = [...groups].map(([key, versions]) => {
    const { citance, author, body, file, says } = versions.at(-1)!;
    const chain = chains.get(key) ?? [];
    // When a file's paper changes with it, its answers move to the new edition, whatever the quotations say.
    const isStale = (other: Judgement): boolean => chain.every(isImported) && paperIn(other) !== paperIn(body);
    const { outcome, parents } = settle(chain, (other) => same(other, body, says) && !isStale(other));
    const judgement = { kind: 'judgement', topic, subject: citance, author, body } as const;
    if (parents) store.add({ revisions: [importedRevision(judgement, parents)] });
    if (outcome === 'replaces' || outcome === 'rivals') changes.push({ file, change: CHANGES[outcome] });
    if (versions.some((version) => !same(version.body, body, says))) {
      changes.push({
        file,
        change: "answers that differ from the same annotator's in an earlier input were preferred",
      });
    }
    return outcome;
  });
  for (const group of Map.groupBy(changes, canonicalJson).values()) {
    const { file, change } = group[0]!;
    notices.push({ level: 'repaired', file, place: '', message: `${change} (${group.length}).` });
  }
  return outcomes;
}

export function addSummaries(
  store: Store,
  topic: string,
  summaries: Pick<Arrivals['summaries'][0], 'kind' | 'author' | 'summary'>[],
): Settlement['outcome'][] {
  const joined = joinedNames(store.revisions('alias'));
  const chains = Map.groupBy(authored(store, 'summary', topic), ({ subject, author }) => `${subject} ${author}`);
  const latest = new Map(summaries.map((file) => [`${file.kind} ${joined(file.author)}`, file]));
  return [...latest].map(([key, { kind, author, summary }]) => {
    const { outcome, parents } = settle(
      chains.get(key) ?? [],
      ({ text }) => tidyLines(text) === tidyLines(summary.text),
    );
    const written = { kind: 'summary', topic, subject: kind, author, body: summary } as const;
    if (parents) store.add({ revisions: [importedRevision(written, parents)] });
    return outcome;
  });
}

/** Adds what the inputs hold of one topic, whose reference paper is in them or in the project. */
export function addArrivals(
  store: Store,
  topic: string,
  arrivals: Arrivals,
  { standIn, unnamed }: { standIn: Paper | null; unnamed?: string },
  notices: Notice[],
): TopicOutcome {
  const documents = arrivals.folders.flatMap((folder) => folder.documents);
  const latest = standIn ?? arrivals.folders.findLast(({ paper }) => paper)?.paper;
  const [edition = 'known'] = addEditions(store, topic, latest ? [latest] : [], documents);
  if (edition === 'replaces' || edition === 'rivals') {
    const message = "the paper differs from the project's, and is now its current edition. Answers carry over.";
    notices.push({ level: 'repaired', file: topic, place: '', message });
  }
  const current = latest && edition !== 'known' ? latest : referencePaper(store, topic);
  const citing = arrivals.folders.flatMap((folder) => folder.citing);
  const findCiting = finderOf(citing, ({ work }) => work);
  const setting: Omit<Setting, 'paper' | 'citances'> = {
    standIn: standIn !== null,
    scheme: schemeOf(store),
    citingPaper: citing.length > 0 ? (id) => findCiting(id) ?? paperOf(store, topic, id) ?? undefined : null,
    documentOf: (paper) =>
      documentOf(paper, documents.find(({ id }) => id === documentId(paper)) ?? store.source(documentId(paper))),
  };

  const citances = new Set<string>();
  const arrived: Arrived[] = [];
  let tac = false;
  for (const file of arrivals.annotations) {
    // Sids and offsets mean the paper in the file's own folder, even if the project has moved on from it.
    const paper = file.paper && file.paper.id !== current.id && !isCopyOf(current, file.paper) ? file.paper : current;
    const known = store.citances(topic);
    const context = { ...setting, paper, citances: [...known, ...citancesOf(store, topic)] };
    const linked = orNoticed(file.file, notices, () => linkRecords(file, file.by, context));
    if (!linked) continue;
    store.add({ papers: paper === current ? [] : [paper], citances: newListings(linked.citances, known) });
    for (const notice of linked.notices) notices.push(notice);
    for (const { id } of linked.citances) citances.add(id);
    for (const judgement of linked.judgements) {
      const author = judgement.author === UNNAMED ? annotatorName(unnamed ?? '') : judgement.author;
      arrived.push({ ...judgement, author, file: file.file, says: linked.tac ? 'characters' : 'sentences' });
    }
    tac ||= linked.tac;
  }
  addCitingPapers(store, topic, arrivals);
  return {
    citances,
    judgements: addJudgements(store, topic, arrived, notices),
    summaries: addSummaries(store, topic, arrivals.summaries),
    facets: new Set(arrived.flatMap(({ body: { answer } }) => (answer.kind === 'spans' ? answer.facets : []))),
    tac,
  };
}
