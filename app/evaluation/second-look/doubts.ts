import { seededRandom, shuffled } from '../../learning/random.ts';
import type { Env } from '../../methods/method.ts';
import { answerCount } from '../../methods/model-file.ts';
import { confirmedOf, proposer, trainStage, type Weights } from '../../methods/pipeline.ts';
import { completeRecipe } from '../../methods/recipe.ts';
import type { Answer } from '../../model/answer.ts';
import { citanceNumber, publicId } from '../../model/citance.ts';
import { byText } from '../../model/identity.ts';
import type { DoubtedAnswer } from '../../model/learning.ts';
import { textOf } from '../../model/paper.ts';
import type { Report } from '../../model/progress.ts';
import { sentencesOf } from '../../model/spans.ts';
import type { LabelledTopic } from '../../model/topic.ts';
import { nearDuplicates } from '../../text/near-duplicates.ts';
import { outlineOf } from '../agreement/items.ts';
import { sum } from '../counts.ts';
import { foldsByPaper } from '../folds.ts';
import { backing, haste, inconsistency, unlikelihood, type Twin } from './cues.ts';

/** Its labels are what models learn from. */
export interface TopicInDoubt extends LabelledTopic {
  /** Those that nobody has ruled on. `seconds` is null where the time says nothing. */
  answers: { citance: string; annotator: string; answer: Answer; seconds: number | null }[];
}

export interface Starter {
  weights: Weights;
  hasSeen(topic: LabelledTopic): boolean;
}

const FOLDS = 5;
/** More answers than the most teach a model little. With fewer than the least, it is no use without the starter. */
const TRAINING_ANSWERS = { least: 100, most: 1000 };
const MOST_TWINS = 20;
/** The doubt of an answer on which the model has no view, and the least that one given in haste starts from. */
const NEUTRAL = -1;

/** The first of the topics, up to the most answers that are worth training on. */
function enough(topics: readonly LabelledTopic[]): LabelledTopic[] {
  let answers = 0;
  return topics.filter((topic) => answers < TRAINING_ANSWERS.most && (answers += answerCount(topic)) > 0);
}

/** By citance, the answered ones that say nearly the same. */
function twinsIn({ paper, citances, labels }: LabelledTopic): Map<string, Twin[]> {
  const given = Map.groupBy(labels, ({ citance }) => citance);
  const answered = citances.filter(({ id }) => given.has(id));
  const twins = answered.map((citance) => ({
    number: citanceNumber(citance),
    outlines: given.get(citance.id)!.map(({ answer }) => outlineOf(paper, answer)),
  }));
  return new Map(
    nearDuplicates(answered.map(({ text }) => text)).flatMap((group) => {
      const first = group.slice(0, MOST_TWINS + 1);
      return group.map(
        (at) => [answered[at]!.id, first.flatMap((other) => (other === at ? [] : twins[other]!))] as const,
      );
    }),
  );
}

function doubtsIn(topic: TopicInDoubt, weights: Weights, env: Env): (DoubtedAnswer & { doubt: number })[] {
  const { paper } = topic;
  const prepared = proposer(completeRecipe(), weights, topic, env);
  const confirmed = confirmedOf(prepared.topic, topic.labels);
  const twins = twinsIn(topic);
  const byCitance = Map.groupBy(topic.answers, ({ citance }) => citance);
  return prepared.topic.citances.flatMap((citance) => {
    const { id, text } = citance.source;
    const given = byCitance.get(id) ?? [];
    const probabilities = given.length > 0 && prepared.rank(citance, confirmed).probabilities;
    const outlines = given.map(({ answer }) => outlineOf(paper, answer));
    return given.map(({ annotator, answer, seconds }, at) => {
      const outline = outlines[at]!;
      const sentences = answer.kind === 'spans' ? sentencesOf(paper, answer.spans) : [];
      const hasView = answer.kind === 'no-match' || sentences.length > 0;
      const model = probabilities && hasView ? unlikelihood(paper, probabilities, sentences) : null;
      const hasty = haste(seconds);
      const cues = [hasty, inconsistency(outline, twins.get(id) ?? [])].filter((cue) => cue !== null);
      const base = Math.max(model?.doubt ?? NEUTRAL, hasty ? NEUTRAL : -Infinity);
      const reasons = [...(model && !(model.isWeak && cues.length > 0) ? [model] : []), ...cues]
        .sort((a, b) => b.doubt - a.doubt)
        .map(({ reason }) => reason);
      return {
        topic: topic.id,
        citance: id,
        publicId: publicId(citance.source),
        number: citanceNumber(citance.source),
        text,
        annotator,
        outline,
        picked: sentences.length > 0 ? textOf(paper, paper.sentences[sentences[0]!]!) : null,
        reasons:
          reasons.length > 0
            ? reasons
            : [answer.kind === 'spans' ? 'It picks no sentence of the paper.' : 'Called a bad citance.'],
        doubt: base + sum(cues.map(({ doubt }) => doubt)) + backing(outline, outlines.toSpliced(at, 1)),
      };
    });
  });
}

/**
 * Every answer, the most doubtful first. Each paper is judged by the default ranker, trained on other papers and told the
 * paper's other answers. It starts from the starter, unless that has seen the paper and can be done without.
 */
export function doubtedAnswers(
  topics: readonly TopicInDoubt[],
  starter: Starter,
  env: Env,
  report: Report = () => undefined,
): DoubtedAnswer[] {
  const { context } = completeRecipe();
  const ordered = shuffled(
    topics.toSorted((a, b) => byText(a.id, b.id)),
    seededRandom(env.seed),
  );
  const step = { step: 'Weighing the answers', done: 0, total: topics.length };
  const doubted = foldsByPaper(topics, FOLDS, env.seed).flatMap((fold) => {
    const tested = new Set(fold.test);
    const training = enough(ordered.filter(({ id }) => !tested.has(id)));
    const canDoWithout = sum(training.map(answerCount)) >= TRAINING_ANSWERS.least;
    const test = ordered.filter(({ id, answers }) => tested.has(id) && answers.length > 0);
    return [...Map.groupBy(test, (topic) => canDoWithout && starter.hasSeen(topic))].flatMap(([fromZero, own]) => {
      const weights = trainStage('context', context, training, env, fromZero ? {} : starter.weights);
      return own.flatMap((topic) => (report({ ...step, done: step.done++ }), doubtsIn(topic, weights, env)));
    });
  });
  return doubted.sort((a, b) => b.doubt - a.doubt).map(({ doubt: _, ...answer }) => answer);
}
