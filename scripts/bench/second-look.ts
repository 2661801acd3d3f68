// How many planted slips the second look finds, and how often a sound retraining is held back.
import { setback } from '../../app/evaluation/learning/setback.ts';
import { doubtedAnswers } from '../../app/evaluation/second-look/doubts.ts';
import { randomBelow, seededRandom, shuffled, type Random } from '../../app/learning/random.ts';
import { sentenceSpans, sentencesOf } from '../../app/model/spans.ts';
import type { Label, LabelledTopic } from '../../app/model/topic.ts';
import { starterFor } from '../../main/engine/starter.ts';
import { loadInputs } from '../../main/services/import/import-inputs.ts';
import { labelledTopics } from '../../main/services/project/topics.ts';
import { Workspace } from '../../main/services/workspace.ts';
import { defaultEngine } from './default-engine.ts';
import type { Line } from './line.ts';

const SEEDS = 20;
const MOVED = 0.05;
const STEP = 10;
const STEPS = 20;

async function topicsIn(path: string): Promise<LabelledTopic[]> {
  const workspace = new Workspace({});
  try {
    await loadInputs(workspace, [path], { signal: workspace.closed, report: () => undefined });
    return labelledTopics(workspace.store, { use: 'best' });
  } finally {
    await workspace.close();
  }
}

/** The topics, with each of these answers moved to a random sentence that it did not have. */
function moving(topics: LabelledTopic[], moved: ReadonlySet<Label>, random: Random): LabelledTopic[] {
  return topics.map(({ paper, labels, ...topic }) => {
    const slipped = labels.map((label) => {
      const { answer } = label;
      if (!moved.has(label) || answer.kind !== 'spans') return label;
      const own = sentencesOf(paper, answer.spans);
      const others = [...paper.sentences.keys()].filter((at) => paper.sentences[at]!.sid !== null && !own.includes(at));
      return {
        ...label,
        answer: { ...answer, spans: sentenceSpans(paper, [others[randomBelow(random, others.length)]!]) },
      };
    });
    return { ...topic, paper, labels: slipped };
  });
}

const withSpans = (topics: LabelledTopic[]): Label[] =>
  topics.flatMap(({ labels }) => labels.filter(({ answer }) => answer.kind === 'spans'));

async function slipsFound(name: string, topics: LabelledTopic[]): Promise<Line> {
  const { recipe, weights, env } = await defaultEngine();
  const { hasSeen } = starterFor({ recipe, env: { seed: env.seed, scheme: env.scheme }, weights: {} });
  const all = withSpans(topics);
  const shares = Array.from({ length: SEEDS }, (_, seed) => {
    const random = seededRandom(seed + 1);
    const moved = shuffled(all, random).slice(0, Math.round(MOVED * all.length));
    const inDoubt = moving(topics, new Set(moved), random).map((topic) => ({
      ...topic,
      answers: topic.labels.map((label) => ({ ...label, seconds: null })),
    }));
    const list = doubtedAnswers(inDoubt, { weights, hasSeen }, env);
    const first = list.slice(0, Math.ceil(list.length / 10));
    const isFound = ({ citance, annotator }: Label): boolean =>
      first.some((one) => one.citance === citance && one.annotator === annotator);
    return (100 * moved.filter(isFound).length) / moved.length;
  });
  const mean = shares.reduce((sum, share) => sum + share) / SEEDS;
  return {
    work: `Answers of ${name} moved at random that are in the first tenth of the second look, mean of ${SEEDS} seeds`,
    measured: `${mean.toFixed(1)}% (${Math.min(...shares).toFixed(0)} to ${Math.max(...shares).toFixed(0)})`,
    target: '70%',
    met: mean >= 70,
  };
}

/** Answers the papers in an order drawn from each of five seeds, and tries every ten answers as the window does. */
async function heldBack(name: string, topics: LabelledTopic[]): Promise<Line> {
  const starter = await defaultEngine();
  const outcomes = [1, 2, 3, 4, 5].flatMap((seed) => {
    const ordered = shuffled(topics, seededRandom(seed));
    const citances = [...new Set(withSpans(ordered).map(({ citance }) => citance))];
    let vouched = 0;
    return Array.from({ length: STEPS }, (_, step) => {
      const given = citances.slice(0, STEP * (step + 1));
      const answered = ordered
        .map((topic) => ({ ...topic, labels: topic.labels.filter(({ citance }) => given.includes(citance)) }))
        .filter(({ labels }) => labels.length > 0);
      const isWorse = setback(starter, answered, new Set(given.slice(vouched))) !== null;
      if (!isWorse) vouched = given.length;
      return isWorse;
    });
  });
  const held = outcomes.filter(Boolean).length;
  return {
    work: `Retrainings on the answers of ${name} that are held back`,
    measured: `${held} of ${outcomes.length}`,
    target: '5%',
    met: held <= 0.05 * outcomes.length,
  };
}

export async function secondLookBench(sets: Record<string, string>): Promise<Line[]> {
  const lines = [];
  for (const [name, path] of Object.entries(sets)) {
    const topics = await topicsIn(path);
    lines.push(await slipsFound(name, topics), await heldBack(name, topics));
  }
  return lines;
}
