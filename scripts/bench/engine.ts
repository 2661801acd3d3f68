import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { propose, retrain } from '../../app/methods/pipeline.ts';
import { buildPaper, textOf } from '../../app/model/paper.ts';
import type { LabelledTopic } from '../../app/model/topic.ts';
import { analyseTopic, type Terms } from '../../app/text/analysis.ts';
import type { StartedEngine } from '../../main/engine/engine.ts';
import { readTopics } from '../read-topics.ts';
import { ourSearch, peerSearches, type Tokenised } from './bm25-peers.ts';
import { defaultEngine } from './default-engine.ts';
import { atMost, ms, percentile, type Line } from './line.ts';

const COLD_RUNS = 5;

/** The median CPU time of proposing, each time in a new process. */
function coldTime(topics: LabelledTopic[], scratch: string): number {
  const file = join(scratch, 'topics.json');
  writeFileSync(file, JSON.stringify(topics));
  const run = (): number =>
    Number(execFileSync(process.execPath, [join(import.meta.dirname, 'cold-proposals.ts'), file]));
  return percentile(Array.from({ length: COLD_RUNS }, run), 0.5);
}

/** The median of several runs, after one to warm up. */
function warmTime(work: () => unknown, runs: number): number {
  work();
  const timed = (): number => {
    const start = performance.now();
    work();
    return performance.now() - start;
  };
  return percentile(Array.from({ length: runs }, timed), 0.5);
}

/** Under a new id, a paper is analysed afresh. */
function proposeAfresh({ recipe, weights, env }: StartedEngine, topics: LabelledTopic[]): void {
  for (const { paper, citances } of topics)
    Array.from(propose(recipe, weights, { paper: { ...paper, id: randomUUID() }, citances }, env));
}

/** One paper made of the corpus's first sentences, with its first citances. */
function longTopic(topics: LabelledTopic[], length: number, citances: number): LabelledTopic {
  const texts = topics.flatMap(({ paper }) => paper.sentences.map((sentence) => textOf(paper, sentence)));
  const numbered = texts.slice(0, length).map((text, sid) => ({ sid, ssid: String(sid), text }));
  const sections = [...Map.groupBy(numbered, ({ sid }) => Math.floor(sid / 25))].map(([number, sentences]) => ({
    kind: 'body' as const,
    number: String(number + 1),
    title: '',
    sentences,
  }));
  const paper = buildPaper({ work: `long-${length}`, origin: 'corpus', sections });
  const cited = topics.flatMap((topic) => topic.citances).map((citance) => ({ ...citance, cited: paper.work }));
  return { id: paper.work, paper, citances: cited.slice(0, citances), summaries: [], labels: [] };
}

async function bm25Line(topics: LabelledTopic[]): Promise<Line> {
  const tokenised = topics.map((topic): Tokenised => {
    const { vocabulary, sentences, citances } = analyseTopic(topic);
    const spelt = ({ stems }: Terms): string[] => Array.from(stems, (stem) => vocabulary.stems[stem]!);
    return { sentences: sentences.map(spelt), citances: citances.map(spelt) };
  });
  const ours = warmTime(() => tokenised.map(ourSearch), 9);
  const peers = Object.entries(await peerSearches()).map(([name, search]) => ({
    name,
    time: warmTime(() => tokenised.map(search), 5),
  }));
  const ratio = Math.min(...peers.map(({ time }) => time)) / ours;
  return {
    work: 'bm25, indexing and querying every topic from the same tokens, warm',
    measured: `${ratio.toFixed(1)} times as fast (${ms(ours)}; ${peers.map(({ name, time }) => `${name} ${ms(time)}`).join(', ')})`,
    target: '6 times the faster peer',
    met: ratio >= 6,
  };
}

function scalingLine(work: string, engine: StartedEngine, small: LabelledTopic[], large: LabelledTopic[]): Line {
  const [less, more] = [
    warmTime(() => proposeAfresh(engine, small), 3),
    warmTime(() => proposeAfresh(engine, large), 3),
  ];
  const measured = `${(more / less).toFixed(1)} times the time (${ms(less)}, ${ms(more)})`;
  return { work, measured, target: '12 times', met: more / less <= 12 };
}

/** What stays allocated while the analysis of a paper is held, in megabytes. */
function heldMemory(engine: StartedEngine, topic: LabelledTopic): number {
  const used = (): number => {
    for (let pass = 0; pass < 3; pass++) gc!();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return (heapUsed + arrayBuffers) / 2 ** 20;
  };
  const before = used();
  proposeAfresh(engine, [topic]);
  return used() - before;
}

function memoryLine(engine: StartedEngine, short: LabelledTopic, long: LabelledTopic): Line {
  const [less, more] = [heldMemory(engine, short), heldMemory(engine, long)];
  const measured = `${(more / less).toFixed(1)} times (${less.toFixed(1)} MB, ${more.toFixed(1)} MB)`;
  return { work: 'Memory held for a paper ten times as long', measured, target: '10 times', met: more / less <= 10 };
}

/** The speed of proposing and retraining, on `Training-Set-2018` in the given folder. */
export async function engineBench(corpusFolder: string, scratch: string): Promise<Line[]> {
  const topics = await readTopics(join(corpusFolder, 'Training-Set-2018'));
  const engine = await defaultEngine();
  const { recipe, weights, env } = engine;
  const citances = topics.flatMap((topic) => topic.citances).length;

  const [short, long] = [longTopic(topics, 500, 30), longTopic(topics, 5000, 30)];

  const cold = coldTime(topics, scratch);
  const retraining = warmTime(() => retrain(recipe, topics, env, weights), 5);
  return [
    await bm25Line(topics),
    atMost(`listwise and svm, from text to proposals for ${citances} citances, cold (CPU)`, cold, 2500),
    atMost(`Retraining both models on ${citances} answers, features cached`, retraining, 1000),
    // Before the lines below fill the cache of analyses, which would then shrink as this adds to it.
    memoryLine(engine, short, long),
    scalingLine('Proposing for a paper ten times as long', engine, [short], [long]),
  ];
}
