import { classify, commonestValues, examplesOf, fitQuestion, type Example } from '../methods/questions/classifier.ts';
import type { AnswerRow } from '../model/answer-sheet.ts';
import { chosenFor, type Question } from '../model/questions.ts';
import type { LabelledTopic } from '../model/topic.ts';
import { asProjectSpells } from '../model/widened-scheme.ts';
import { compare, mean, prf } from './counts.ts';
import type { FoldModels } from './fold-models.ts';
import type { Outcome, OutsideRun } from './plan.ts';
import { addCounts, addToMean, countsIn, type Figures, type Tally } from './tally.ts';
import { MAJORITY } from './variants.ts';

function outcomeOf(
  name: string,
  question: Question,
  topic: LabelledTopic,
  given: (example: Example) => string[],
): Outcome[] {
  const tally: Tally = new Map();
  for (const example of examplesOf([topic], question.id)) {
    const [wanted, values] = [example.values, given(example).toSorted()];
    addToMean(tally, 'accuracy', values.join() === wanted.join());
    for (const value of new Set([...wanted, ...values])) {
      addCounts(
        tally,
        `value:${value}`,
        compare(
          wanted.filter((one) => one === value),
          values.filter((one) => one === value),
        ),
      );
    }
  }
  return tally.size > 0
    ? [{ row: { stage: 'questions', name, on: question.id, against: MAJORITY }, topic: topic.id, tally }]
    : [];
}

/** Each question's classifier and its commonest value, from the fold's training topics. */
export function questionOutcomes({ env, training, test }: FoldModels): Outcome[] {
  return (env.scheme.questions ?? []).flatMap((question) => {
    const examples = examplesOf(training, question.id);
    if (examples.length === 0) return [];
    const [model, usual] = [fitQuestion(examples, env.seed), commonestValues(examples)];
    return test.flatMap((topic) => [
      ...outcomeOf('svm', question, topic, ({ row }) => classify(model, question, row)),
      ...outcomeOf(MAJORITY, question, topic, () => usual),
    ]);
  });
}

/** The questions that a run answers anywhere. `rowsFor` gives its row for each citance of a topic. */
export function runQuestionOutcomes(
  { env: { scheme }, test }: FoldModels,
  { name, sheets }: OutsideRun,
  rowsFor: (topic: LabelledTopic) => (AnswerRow | undefined)[],
): Outcome[] {
  const chosen = (row: AnswerRow | undefined, { id }: Question): string[] =>
    chosenFor(asProjectSpells(scheme.questions, row?.questions), id);
  const answered = (scheme.questions ?? []).filter((question) =>
    sheets.some(({ rows }) => rows.some((row) => chosen(row, question).length > 0)),
  );
  return (answered.length > 0 ? test : []).flatMap((topic) => {
    const rows = new Map(rowsFor(topic).map((row, index) => [topic.citances[index]!.id, row]));
    return answered.flatMap((question) =>
      outcomeOf(name, question, topic, ({ citance }) => chosen(rows.get(citance), question)),
    );
  });
}

/** The macro F1 is the mean over the values that either side gave. */
export function questionFigures(tally: Tally): Figures {
  const counts = [...tally.keys()]
    .flatMap((key) => /^(value:.*)\.tp$/s.exec(key)?.[1] ?? [])
    .map((name) => countsIn(tally, name))
    .filter(({ tp, fp, fn }) => tp + fp + fn > 0);
  return { 'macro.f1': mean(counts.map((own) => prf(own).f1)) };
}
