import { randomBelow, seededRandom } from '../../app/learning/random.ts';
import type { Answer, Judgement } from '../../app/model/answer.ts';
import { citanceId, type Citance } from '../../app/model/citance.ts';
import { buildPaper, textOf } from '../../app/model/paper.ts';
import { importedRevision } from '../../app/model/revision.ts';
import { importInto } from '../../main/library/index.ts';
import { referencePaper } from '../../main/services/project/topics.ts';
import { Workspace } from '../../main/services/workspace.ts';

const WORDS = `model parser corpus feature sentence accuracy training tree label search beam score weight language word
  alignment error baseline method grammar phrase vector cluster graph token rule prior sample kernel margin`.split(
  /\s+/,
);
const SECTION_SENTENCES = 100;

export interface Size {
  topics: number;
  sentences: number;
  citances: number;
}

function citancesOf(cited: string, texts: string[]): Citance[] {
  return texts.map((text, position) => {
    const citance = { cited, citing: `Y32-${position}`, text, marker: '', sids: [] };
    return {
      ...citance,
      id: citanceId(citance, 0),
      listing: { by: null, position, number: `${position + 1}`, cells: {} },
    };
  });
}

/** Writes a project of random sentences, for seeing how the screens bear sizes that no public corpus has. */
export async function writeInventedProject(path: string, size: Size): Promise<void> {
  const random = seededRandom(1);
  const word = (): string =>
    WORDS[randomBelow(random, WORDS.length)]! + (random() < 0.4 ? randomBelow(random, 90) : '');
  const prose = (): string => `The ${Array.from({ length: 8 + randomBelow(random, 22) }, word).join(' ')}.`;

  const topics = Array.from({ length: size.topics }, (_, number) => {
    const work = `Z31-${String(number).padStart(4, '0')}`;
    const sentences = Array.from({ length: size.sentences }, (_, sid) => ({ sid, ssid: '', text: prose() }));
    const parts = Map.groupBy(sentences, ({ sid }) => Math.ceil(sid / SECTION_SENTENCES));
    const sections = [...parts].map(([part, sentences]) => ({
      kind: part === 0 ? ('title' as const) : ('body' as const),
      number: part === 0 ? '' : String(part),
      title: '',
      sentences,
    }));
    const paper = buildPaper({ work, origin: 'corpus', sections });
    const citances = citancesOf(work, Array.from({ length: size.citances }, prose));
    const edition = importedRevision({
      kind: 'edition',
      topic: work,
      subject: work,
      author: '',
      body: { paper: paper.id },
    });
    return { papers: [paper], citances, revisions: [edition] };
  });

  const workspace = new Workspace({ path, create: true });
  workspace.store.transaction(() => topics.forEach((rows) => workspace.add(rows)));
  await workspace.close();
}

/** Real papers whose citances are random sentences of their own, each answered with that sentence. Counts the papers. */
export async function writeScisummNetProject(path: string, papers: string, citancesEach: number): Promise<number> {
  await importInto({ project: path, inputs: papers, onWarning: () => undefined });
  const random = seededRandom(1);
  const workspace = new Workspace({ path });
  const { store } = workspace;
  const topics = store.topicIds();
  store.transaction(() => {
    for (const topic of topics) {
      const paper = referencePaper(store, topic);
      const numbered = paper.sentences.filter(({ sid }) => sid !== null);
      const cited = Array.from({ length: citancesEach }, () => numbered[randomBelow(random, numbered.length)]!);
      const citances = citancesOf(
        topic,
        cited.map((sentence) => `Quill (2031) finds: ${textOf(paper, sentence)}`),
      );
      const revisions = cited.map(({ start, end }, at) => {
        const answer: Answer = { kind: 'spans', paper: paper.id, spans: [{ start, end }], facets: ['method'] };
        const body: Judgement = { answer, shown: 'imported', unsure: false, note: '' };
        return importedRevision({ kind: 'judgement', topic, subject: citances[at]!.id, author: 'Benchmark', body });
      });
      store.add({ citances, revisions });
    }
  });
  await workspace.close();
  return topics.length;
}
