import type { ExportChoice, ExportPreview } from '../../../app/api/corpus.ts';
import { distinctNames } from '../../../app/formats/distinct-names.ts';
import { answerLines } from '../../../app/formats/jsonl/answers.ts';
import { writeHistory } from '../../../app/formats/jsonl/history.ts';
import { answerFiles } from '../../../app/formats/scisumm/task1.ts';
import { topicFolder, type WholeTopic } from '../../../app/formats/scisumm/topic-folder.ts';
import { documentId, documentOf } from '../../../app/formats/tac/document.ts';
import { tacFolder, tacTopicId } from '../../../app/formats/tac/topic-folder.ts';
import { joinedNames } from '../../../app/history/aliases.ts';
import { standingsBySubject } from '../../../app/history/heads.ts';
import { toFileName } from '../../../app/model/file-name.ts';
import { byText } from '../../../app/model/identity.ts';
import type { RevisionKind } from '../../../app/model/revision.ts';
import { tally } from '../../../app/model/tally.ts';
import { checkedRows } from '../../store/copies.ts';
import type { Store } from '../../store/store.ts';
import type { Outputs } from '../outputs/write.ts';
import { atOnce, type Steps } from '../steps.ts';
import { exportedBases, exportedTopic, openCitances, type ExportedTopic } from './exported-topics.ts';
import { leftOut } from './left-out.ts';

export interface Exported extends ExportPreview {
  outputs: Outputs;
}

function withCitingPapers(store: Store, topic: ExportedTopic): WholeTopic {
  const editions = [...standingsBySubject(store.revisions('edition', topic.id))].sort(([a], [b]) => byText(a, b));
  const citing = editions.flatMap(
    ([work, { current }]) => (work !== topic.id && current.body && store.paper(current.body.paper)) || [],
  );
  return { ...topic, citing };
}

function* folders(store: Store, topics: ExportedTopic[], tac: boolean): Steps<Outputs> {
  const distinct = distinctNames();
  const outputs: Outputs = new Map();
  for (const [done, topic] of topics.entries()) {
    yield { step: 'Writing topics', done, total: topics.length };
    const whole = withCitingPapers(store, topic);
    const folder = distinct(toFileName(tac ? tacTopicId(topic) : topic.id));
    const files = tac
      ? tacFolder(whole, (paper) => documentOf(paper, store.source(documentId(paper))))
      : topicFolder(whole);
    for (const [path, content] of files) outputs.set(`${folder}/${path}`, content);
  }
  return outputs;
}

const PERSONAL: RevisionKind[] = ['judgement', 'ruling', 'summary', 'summaryEdits', 'handout'];

/** One person's export holds no one else's answers, not even in its history. */
function history(store: Store, annotator: string | undefined): string {
  const rows = checkedRows(store);
  const joined = joinedNames(store.revisions('alias'));
  const revisions = rows.revisions.filter(
    ({ kind, subject, author }) =>
      annotator === undefined || !PERSONAL.includes(kind) || subject === 'abstract' || joined(author) === annotator,
  );
  return writeHistory({ ...rows, revisions });
}

export function* previewSteps(store: Store, choice: ExportChoice): Steps<[ExportPreview, ExportedTopic[]]> {
  const ids = store.topicIds();
  const topics: ExportedTopic[] = [];
  for (const id of ids) {
    yield { step: 'Collecting answers', done: topics.length, total: ids.length };
    topics.push(exportedTopic(store, id, choice));
  }
  const gold = choice.labels === 'answers' ? [] : topics;
  const preview = {
    topics: topics.length,
    answers: topics.reduce((sum, { labels }) => sum + labels.length, 0),
    leftOut: leftOut(store, topics, choice),
    open: gold.flatMap(openCitances),
    bases: tally(gold.flatMap(exportedBases)),
    doubtful: [],
  };
  return [preview, topics];
}

/** The files of every format but the release, which is made of these. */
export function* exportSteps(store: Store, choice: ExportChoice): Steps<Exported> {
  const [preview, topics] = yield* previewSteps(store, choice);
  if (choice.format === 'csv') return { ...preview, outputs: answerFiles(topics) };
  if (choice.format !== 'jsonl') return { ...preview, outputs: yield* folders(store, topics, choice.format === 'tac') };
  const outputs = new Map([
    ['answers.jsonl', topics.map((topic) => answerLines(topic, topic.revisions)).join('')],
    ['project.jsonl', history(store, choice.annotator)],
  ]);
  return { ...preview, outputs };
}

/** An export in memory, in one go. The same rows always give the same bytes. */
export function exportOutputs(store: Store, choice: ExportChoice): Exported {
  return atOnce(exportSteps(store, choice));
}
