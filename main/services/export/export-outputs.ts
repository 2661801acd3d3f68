import type { ExportChoice, ExportFormat, ExportPreview, OpenCitance } from '../../../app/api/corpus.ts';
import { distinctNames } from '../../../app/formats/distinct-names.ts';
import { answerLines } from '../../../app/formats/jsonl/answers.ts';
import { answerFiles } from '../../../app/formats/scisumm/task1.ts';
import { topicFolder, type WholeTopic } from '../../../app/formats/scisumm/topic-folder.ts';
import { documentId, documentOf } from '../../../app/formats/tac/document.ts';
import { tacFolder, tacTopicId } from '../../../app/formats/tac/topic-folder.ts';
import { standingsBySubject } from '../../../app/history/heads.ts';
import { toFileName } from '../../../app/model/file-name.ts';
import { byText } from '../../../app/model/identity.ts';
import type { Progress } from '../../../app/model/progress.ts';
import { tally } from '../../../app/model/tally.ts';
import type { GoldBasis } from '../../../app/model/topic.ts';
import type { Store } from '../../store/store.ts';
import type { Outputs } from '../outputs/write.ts';
import { schemeOf } from '../project/settings.ts';
import { atOnce } from '../steps.ts';
import { dataSetWriter, sciFactFiles } from './data-sets.ts';
import { exportedBases, exportedTopic, openCitances, type ExportedTopic, type Writer } from './exported-topics.ts';
import { historyPieces } from './history.ts';
import { leftOut, omittedFrom, type Omitted } from './left-out.ts';

function withCitingPapers(store: Store, topic: ExportedTopic): WholeTopic {
  const editions = [...standingsBySubject(store.revisions('edition', topic.id))].sort(([a], [b]) => byText(a, b));
  const citing = editions.flatMap(
    ([work, { current }]) => (work !== topic.id && current.body && store.paper(current.body.paper)) || [],
  );
  return { ...topic, citing };
}

function inFolders(nameOf: (topic: ExportedTopic) => string, filesOf: (topic: ExportedTopic) => Outputs): Writer {
  const distinct = distinctNames();
  return {
    topic(topic) {
      const folder = distinct(toFileName(nameOf(topic)));
      return new Map([...filesOf(topic)].map(([path, content]) => [`${folder}/${path}`, content]));
    },
  };
}

/** Every format but the release, which is made of these. */
const WRITERS: Record<Exclude<ExportFormat, 'release'>, (store: Store, choice: ExportChoice) => Writer> = {
  csv() {
    const distinct = distinctNames();
    return { topic: (topic) => answerFiles([topic], distinct) };
  },
  corpus: (store) =>
    inFolders(
      ({ id }) => id,
      (topic) => topicFolder(withCitingPapers(store, topic)),
    ),
  tac: (store) =>
    inFolders(tacTopicId, (topic) =>
      tacFolder(withCitingPapers(store, topic), (paper) => documentOf(paper, store.source(documentId(paper)))),
    ),
  dataset: dataSetWriter,
  scifact: sciFactFiles,
  jsonl: (store, choice) => ({
    topic: (topic) => new Map([['answers.jsonl', answerLines(topic, topic.revisions, schemeOf(store))]]),
    *rest() {
      yield new Map([['answers.jsonl', '']]);
      for (const piece of historyPieces(store, choice)) yield new Map([['project.jsonl', piece]]);
    },
  }),
};

const givenAnswers = ({ histories }: ExportedTopic): number =>
  histories.flatMap(({ judgements }) => judgements.filter(({ forked }) => !forked)).length;

export type ExportStep = Progress & { outputs?: Outputs };

/** Goes through the project topic by topic, so that an export of any size needs the memory of one. */
export function* exportSteps(
  store: Store,
  choice: ExportChoice,
  { dry = false } = {},
): Generator<ExportStep, ExportPreview> {
  const writer = dry || choice.format === 'release' ? null : WRITERS[choice.format](store, choice);
  const ids = store.topicIds();
  const progress = { step: writer ? 'Writing topics' : 'Collecting answers', total: ids.length };
  const [omissions, open, bases]: [Omitted[], OpenCitance[][], GoldBasis[][]] = [[], [], []];
  const publishes = (choice.format === 'dataset' || choice.format === 'scifact') && choice.text !== false;
  const unlicensed: string[] = [];
  let answers = 0;
  for (const [done, id] of ids.entries()) {
    const topic = exportedTopic(store, id, choice);
    answers += choice.format === 'dataset' && !choice.annotator ? givenAnswers(topic) : topic.labels.length;
    if (publishes && !topic.paper.license) unlicensed.push(id);
    omissions.push(omittedFrom(store, topic, choice));
    if (choice.labels !== 'answers') {
      open.push(openCitances(topic));
      bases.push(exportedBases(topic));
    }
    yield { ...progress, done, outputs: writer?.topic(topic) };
  }
  for (const outputs of writer?.rest?.() ?? []) yield { ...progress, done: ids.length, outputs };
  return {
    topics: ids.length,
    answers,
    leftOut: leftOut(omissions),
    open: open.flat(),
    bases: tally(bases.flat()),
    doubtful: [],
    unlicensed,
  };
}

/** An export in memory, in one go. The same rows always give the same bytes. */
export function exportOutputs(store: Store, choice: ExportChoice): ExportPreview & { outputs: Outputs } {
  const outputs: Outputs = new Map();
  const preview = atOnce(exportSteps(store, choice), (step) => {
    for (const [path, content] of step.outputs ?? []) {
      const before = outputs.get(path);
      outputs.set(path, typeof before === 'string' && typeof content === 'string' ? before + content : content);
    }
  });
  return { ...preview, outputs };
}
