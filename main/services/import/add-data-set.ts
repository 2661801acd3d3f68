import type { DataSet, GivenAnswer, GivenCitance, GivenPaper } from '../../../app/formats/dataset/data-set.ts';
import { spanMaker } from '../../../app/formats/dataset/fragments.ts';
import { citanceMatcher } from '../../../app/formats/import/citance-matcher.ts';
import { notRestored, type Restore } from '../../../app/formats/jsonl/textless.ts';
import { citanceHistories, consideredIds } from '../../../app/history/labels.ts';
import { sameAnswer, tidyAnswer, type Answer, type Judgement, type Ruling } from '../../../app/model/answer.ts';
import type { Citance } from '../../../app/model/citance.ts';
import { annotatorName } from '../../../app/model/identity.ts';
import { buildPaper, textOf, type Paper } from '../../../app/model/paper.ts';
import type { Notice } from '../../../app/model/refusal.ts';
import { importedRevision } from '../../../app/model/revision.ts';
import { someOf } from '../../../app/model/wording.ts';
import type { Store } from '../../store/store.ts';
import { citancesOf } from '../project/citances.ts';
import { loadTopic, paperOf } from '../project/topics.ts';
import type { Steps } from '../steps.ts';
import { addJudgements, addSummaries, type Arrived, type TopicOutcome } from './add-arrivals.ts';
import { adoptLabels } from './adopt-labels.ts';
import { addEditions } from './editions.ts';
import { settle } from './settle.ts';

export interface DataSetOptions {
  /** Whose the answers are that name nobody. */
  annotator?: string;
  restore?: Restore;
  /** It is read for one command, so no project gains its labels. */
  inPassing?: boolean;
}

function restored({ content }: GivenPaper, restore: Restore | undefined): Paper | null {
  if (!('draft' in content)) return content;
  const texts = restore?.(content.fingerprints, content.draft.title)?.values();
  if (!texts) return null;
  const sections = content.draft.sections.map((section) => ({
    ...section,
    sentences: section.sentences.map((sentence) => ({ ...sentence, text: texts.next().value! })),
  }));
  return buildPaper({ ...content.draft, sections });
}

/** The project's edition if it has the same sentences, since a data set cannot hold all of a paper's layout. */
function editionOf(store: Store, topic: string, paper: Paper, notices: Notice[]): Paper {
  const wording = (one: Paper): string =>
    JSON.stringify(one.sentences.map((sentence) => [sentence.sid, textOf(one, sentence)]));
  const held = paperOf(store, topic, paper.work);
  if (held && (held.id === paper.id || wording(held) === wording(paper))) return held;
  const [outcome] = addEditions(store, topic, [paper], []);
  if (outcome === 'known') store.add({ papers: [paper] });
  else if (held)
    notices.push({
      level: 'repaired',
      file: paper.work,
      place: '',
      message: "the paper differs from the project's, and is now its current edition. Answers carry over.",
    });
  return paper;
}

/** Gives each citance its id, and adds those that the topic lacks. */
function addCitances(store: Store, topic: string, given: readonly GivenCitance[]): string[] {
  const known = [...store.citances(topic), ...citancesOf(store, topic)];
  const held = new Set(known.map(({ id }) => id));
  const match = citanceMatcher(topic, known, given, false);
  const first = known.reduce((most, { listing }) => Math.max(most, listing.position + 1), 0);
  const fresh: Citance[] = [];
  const ids = given.map((listed, index) => {
    const { citing, text, marker, sids, number, cells } = listed;
    const matched = match(listed, '').id;
    // An id that this project gave holds, though the citance's text may have been repaired since.
    const id = listed.id && held.has(listed.id) ? listed.id : matched;
    const listing = {
      by: null,
      position: first + index,
      number,
      cells: { ...cells, ...(listed.id && listed.id !== id && { id: listed.id }) },
    };
    if (!held.has(id)) fresh.push({ id, cited: topic, citing, text, marker, sids, listing });
    return id;
  });
  store.add({ citances: fresh });
  return ids;
}

interface Ruled extends Pick<Ruling, 'answer' | 'alsoValid'> {
  citance: string;
  given: NonNullable<GivenCitance['ruling']>;
}

function addRulings(store: Store, topic: string, ruled: Ruled[]): void {
  if (ruled.length === 0) return;
  const whole = loadTopic(store, topic);
  const histories = new Map(citanceHistories(whole).map((history) => [history.citance, history]));
  const chains = Map.groupBy(whole.rulings, ({ subject }) => subject);
  for (const { citance, given, answer, alsoValid } of ruled) {
    const { parents } = settle(chains.get(citance) ?? [], (body) => sameAnswer(body.answer, answer));
    const considered = given.stale
      ? ['answers that have changed since']
      : consideredIds(histories.get(citance)?.judgements ?? []);
    const body = { answer, alsoValid, considered, note: given.note };
    const ruling = { kind: 'ruling', topic, subject: citance, author: annotatorName(given.annotator), body } as const;
    if (parents) store.add({ revisions: [importedRevision(ruling, parents)] });
  }
}

function addTopic(
  store: Store,
  file: string,
  given: GivenPaper,
  paper: Paper,
  unnamed: string,
  notices: Notice[],
): TopicOutcome {
  const topic = given.work;
  const ids = addCitances(store, topic, given.citances);
  const spansOf = spanMaker(paper);
  const answerOf = ({ answer: kind, sids, fragments, facets, questions, reason }: GivenAnswer): Answer => {
    if (kind === 'spans')
      return tidyAnswer({ kind, paper: paper.id, spans: spansOf(sids, fragments), facets, questions });
    return tidyAnswer(kind === 'no-match' ? { kind, questions } : { kind, reason, questions });
  };
  const arrived = given.citances.flatMap(({ answers }, index) =>
    answers.map((one): Arrived => {
      const { annotator, unsure, note, unresolved, reuse } = one;
      const body: Judgement = {
        answer: answerOf(one),
        shown: 'imported',
        unsure,
        note,
        ...(unresolved.length > 0 && { unresolved }),
        ...(reuse && { reuse }),
      };
      return { citance: ids[index]!, author: annotatorName(annotator || unnamed), body, file, says: 'all' };
    }),
  );
  const judgements = addJudgements(store, topic, arrived, notices);
  addRulings(
    store,
    topic,
    given.citances.flatMap(({ ruling }, index) =>
      ruling
        ? { citance: ids[index]!, given: ruling, answer: answerOf(ruling), alsoValid: spansOf(ruling.alsoValid) }
        : [],
    ),
  );
  const summaries = addSummaries(
    store,
    topic,
    given.summaries.map(({ kind, author, ...summary }) => ({ kind, author, summary })),
  );
  return { citances: new Set(ids), judgements, summaries, facets: new Set(), tac: false };
}

/** A paper that only cites others becomes their citing paper. Every other one becomes a topic. */
export function* addDataSet(
  store: Store,
  dataSet: DataSet,
  { annotator = '', restore, inPassing }: DataSetOptions,
  notices: Notice[],
): Steps<Map<string, TopicOutcome>> {
  const papers = new Map(dataSet.papers.map((given) => [given.work, restored(given, restore)]));
  const lacking = [...papers].flatMap(([work, paper]) => (paper ? [] : work));
  if (lacking.length > 0) throw notRestored(dataSet.file, someOf(lacking), !!restore);
  adoptLabels(store, dataSet, inPassing ? [] : notices);
  const citing = new Set(dataSet.papers.flatMap(({ citances }) => citances.map((citance) => citance.citing)));
  const topics = dataSet.papers.filter(({ work, citances }) => citances.length > 0 || !citing.has(work));
  const isTopic = new Set(topics.map(({ work }) => work));
  const outcomes = new Map<string, TopicOutcome>();
  for (const given of topics) {
    yield { step: 'Adding topics', done: outcomes.size, total: topics.length };
    const paper = editionOf(store, given.work, papers.get(given.work)!, notices);
    outcomes.set(given.work, addTopic(store, dataSet.file, given, paper, annotator, notices));
    const citers = new Set(given.citances.map((one) => one.citing));
    const absent = [...citers].filter(
      (work) => papers.has(work) && !isTopic.has(work) && !paperOf(store, given.work, work),
    );
    addEditions(
      store,
      given.work,
      absent.map((work) => papers.get(work)!),
      [],
    );
  }
  return outcomes;
}
