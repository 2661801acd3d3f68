/** A linear SVM for each of a project's questions, one value against the rest. It starts from nothing. */
import { seededRandom } from '../../learning/random.ts';
import { denseDot, type SparseVector } from '../../learning/sparse.ts';
import { fitSvm } from '../../learning/svm.ts';
import { byText } from '../../model/identity.ts';
import { chosenFor, type Choices, type Question } from '../../model/questions.ts';
import { sentencesOf } from '../../model/spans.ts';
import type { Label, LabelledTopic } from '../../model/topic.ts';
import { analyseTopic } from '../../text/analysis.ts';
import { cached } from '../../text/cached.ts';
import { QUESTION_DIMENSIONS, questionRow } from './features.ts';

const COST = 1;
/** Weights are stored as whole multiples of this. */
const WEIGHT_STEP = 0.001;
/** The annotator's answers are cut into so many parts in time, and each but the first two is foretold from the earlier. */
const PARTS = 5;
const FEWEST_FORETOLD = 12;

export interface Example extends Pick<Label, 'citance' | 'revision' | 'weight'> {
  row: SparseVector;
  values: string[];
}

/** It survives JSON. */
export type QuestionModel = { value: string; weights: number[] }[];

/** How often the classifier and the commonest value were right on answers that came after those they had seen. */
interface Trial {
  of: number;
  right: number;
  commonest: number;
}

/** `model` is null until the classifier has earned its say. */
export type LearntQuestions = Record<string, Trial & { model: QuestionModel | null }>;

const rowsOf = cached((topic: LabelledTopic) => {
  const asked = topic.labels.filter(({ answer }) => answer.questions && answer.kind !== 'bad-citance');
  if (asked.length === 0) return [];
  const analysed = analyseTopic(topic);
  const citances = new Map(analysed.citances.map((citance) => [citance.source.id, citance]));
  return asked.map((label) => {
    const sentences = label.answer.kind === 'spans' ? sentencesOf(topic.paper, label.answer.spans) : [];
    return { label, row: questionRow(analysed, citances.get(label.citance)!, sentences) };
  });
});

export function examplesOf(topics: readonly LabelledTopic[], question: string): Example[] {
  return topics
    .flatMap((topic) => rowsOf(topic))
    .flatMap(({ label: { citance, revision, weight, answer }, row }) => {
      const values = chosenFor(answer.questions, question);
      return values.length > 0 ? { citance, revision, weight, row, values } : [];
    });
}

export function fitQuestion(examples: readonly Example[], seed: number): QuestionModel {
  return [...new Set(examples.flatMap(({ values }) => values))].sort(byText).map((value) => {
    const binary = examples.map(({ row, values, weight }) => ({
      row,
      positive: values.includes(value),
      cost: COST * weight,
    }));
    const fitted = fitSvm(binary, new Float64Array(QUESTION_DIMENSIONS), seededRandom(seed));
    return { value, weights: Array.from(fitted, (weight) => Math.round(weight / WEIGHT_STEP) || 0) };
  });
}

const dense = cached((weights: number[]) => Float64Array.from(weights));

/** The likeliest of the question's values and, if it allows several, all others that are likelier than not. */
export function classify(model: QuestionModel, { values, multiple }: Question, row: SparseVector): string[] {
  return model
    .filter(({ value }) => values.some(({ id }) => id === value))
    .map(({ value, weights }) => ({ value, score: denseDot(row, dense(weights)) }))
    .sort((a, b) => b.score - a.score)
    .flatMap(({ value, score }, rank) => (rank === 0 || (multiple && score > 0) ? value : []))
    .sort();
}

export function commonestValues(examples: readonly Example[]): string[] {
  const weightOf = (same: Example[]): number => same.reduce((sum, { weight }) => sum + weight, 0);
  const groups = [...Map.groupBy(examples, ({ values }) => values.join('\n'))];
  return groups.sort(([a, ofA], [b, ofB]) => weightOf(ofB) - weightOf(ofA) || byText(a, b))[0]?.[1][0]!.values ?? [];
}

/** Gives the trial, and on how many answers the two differed in being right. */
function tried(examples: readonly Example[], own: readonly string[], question: Question, seed: number) {
  const byRevision = new Map(examples.map((example) => [example.revision, example]));
  const inTime = own.flatMap((revision) => byRevision.get(revision) ?? []);
  const cut = (part: number): number => Math.floor((inTime.length * part) / PARTS);
  const trial = { of: 0, right: 0, commonest: 0, differing: 0 };
  for (let part = 2; part < PARTS; part++) {
    const unseen = new Set(inTime.slice(cut(part)).map(({ citance }) => citance));
    const earlier = examples.filter(({ citance }) => !unseen.has(citance));
    const [model, usual] = [fitQuestion(earlier, seed), commonestValues(earlier)];
    for (const { row, values } of inTime.slice(cut(part), cut(part + 1))) {
      const [right, commonest] = [classify(model, question, row), usual].map((given) =>
        Number(given.join() === values.join()),
      ) as [number, number];
      trial.of++;
      trial.right += right;
      trial.commonest += commonest;
      trial.differing += Math.abs(right - commonest);
    }
  }
  return trial;
}

/**
 * Trains each question's classifier, and keeps it only if it beats the commonest value on the annotator's later answers
 * by more than the standard deviation of that difference under chance. `own` are their revisions, oldest first.
 */
export function learnQuestions(
  topics: readonly LabelledTopic[],
  own: readonly string[],
  questions: readonly Question[],
  seed: number,
): LearntQuestions {
  const learnt = questions.map((question) => {
    const examples = examplesOf(topics, question.id);
    const { differing, ...trial } = tried(examples, own, question, seed);
    const hasEarned = trial.of >= FEWEST_FORETOLD && trial.right - trial.commonest > Math.sqrt(differing);
    return [question.id, { ...trial, model: hasEarned ? fitQuestion(examples, seed) : null }] as const;
  });
  return Object.fromEntries(learnt);
}

export function proposedChoices(learnt: LearntQuestions, questions: readonly Question[], row: SparseVector): Choices {
  return Object.fromEntries(
    questions.flatMap((question) => {
      const model = learnt[question.id]?.model;
      return model ? [[question.id, classify(model, question, row)]] : [];
    }),
  );
}
