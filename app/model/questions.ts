export interface QuestionValue {
  /** A lower-case name that stays the same when the label is reworded. */
  id: string;
  label: string;
  description: string;
  /** The letter or digit that chooses it while its question is open. It may be empty. */
  key: string;
}

/** What a project asks of each citance besides its span and facet. */
export interface Question {
  id: string;
  label: string;
  values: QuestionValue[];
  /** Several values may be chosen. */
  multiple: boolean;
  /** An answer is not complete without it, unless the citance is bad. */
  required: boolean;
}

/** The values that were chosen, by question. Each list is a set, and none is empty. */
export type Choices = Record<string, string[]>;

/** It opens each question in turn, so no value may have it. */
export const QUESTION_KEY = 'q';

const value = (id: string, key: string, description: string): QuestionValue => {
  const words = id.replaceAll('-', ' ');
  return { id, label: words.charAt(0).toUpperCase() + words.slice(1), description, key };
};

/** The classes of Sarol et al. (2024), Assessing citation integrity in biomedical publications. */
export const ACCURACY: Question = {
  id: 'accuracy',
  label: 'Accuracy',
  multiple: false,
  required: true,
  values: [
    value('accurate', 'a', 'The paper says what the citance claims.'),
    value('contradicts', 'c', 'The paper says the opposite.'),
    value('not-substantiated', 'n', 'The paper is on the subject, but does not bear the claim out.'),
    value('irrelevant', 'r', 'Nothing in the paper has to do with the claim.'),
    value('oversimplified', 'o', 'The claim drops conditions or doubts that the paper states.'),
    value('misquoted', 'm', 'A number or a share is not the one in the paper.'),
    value('indirect', 'i', 'The paper only passes the claim on from another source.'),
    value('etiquette', 'e', 'The way of citing leaves it unclear what is credited to this paper.'),
  ],
};

export const INTENT: Question = {
  id: 'intent',
  label: 'Intent',
  multiple: false,
  required: true,
  values: [
    value('background', 'b', 'It is cited to set the scene or to state what is known.'),
    value('method', 'm', 'Its method, tool or data is used.'),
    value('result-comparison', 'r', "Its findings are set beside the citing paper's own."),
  ],
};

export const QUESTION_PRESETS = [ACCURACY, INTENT];

const WORD_OF_AN_ID = /(?:^-(?=\d))?(?:[\p{L}\p{M}\p{N}+#<>≤≥]|(?<=\d)\.(?=\d))+(?:-+$)?|^-+$/gu;

/** "Not substantiated" and "NOT_SUBSTANTIATED" are both `not-substantiated`. Signs stay: "-1" is not "1", nor "ER+" "ER-". */
export function idFromName(name: string): string {
  const plain = name.normalize('NFKC').toLowerCase().replaceAll('−', '-').trim();
  return (plain.match(WORD_OF_AN_ID) ?? []).join('-');
}

/** Without the hyphens that only join them. */
export const wordsOfId = (id: string): string[] => id.split(/(?<=[^-])-(?=[^-])/);

/** The first letter of the label that no other value has, or failing that a digit. */
export function freeKey(label: string, others: readonly Pick<QuestionValue, 'key'>[]): string {
  const taken = [QUESTION_KEY, ...others.map(({ key }) => key)];
  return [...`${label.toLowerCase()}1234567890`].find((key) => /[a-z0-9]/.test(key) && !taken.includes(key)) ?? '';
}

export function chosenFor(choices: Choices | undefined, question: string): string[] {
  return choices && Object.hasOwn(choices, question) ? choices[question]! : [];
}

/** In their one stored form, which is undefined if nothing is chosen. */
export function tidyChoices(choices: Choices = {}): Choices | undefined {
  const given = Object.entries(choices).filter(([, values]) => values.length > 0);
  return given.length > 0
    ? Object.fromEntries(given.map(([id, values]) => [id, [...new Set(values)].sort()]))
    : undefined;
}

/** Choosing a value again takes it back. */
export function withChoice(choices: Choices | undefined, { id, multiple }: Question, value: string): Choices {
  const before = chosenFor(choices, id);
  const others = multiple ? before.filter((other) => other !== value) : [];
  return { ...choices, [id]: before.includes(value) ? others : [...others, value] };
}

/** The first required question that an answer leaves open. */
export function openQuestion(
  questions: readonly Question[] = [],
  answer: { kind: string; questions?: Choices },
): Question | undefined {
  if (answer.kind === 'bad-citance') return undefined;
  return questions.find(({ id, required }) => required && chosenFor(answer.questions, id).length === 0);
}

/** What has left the project keeps its id as its label, so that old answers still read. */
export function valueLabel(question: Question | undefined, value: string): string {
  return question?.values.find(({ id }) => id === value)?.label ?? value;
}

/** Such as ["Accuracy: Misquoted"]. */
export function choicesText(questions: readonly Question[] = [], choices: Choices = {}): string[] {
  return Object.entries(choices).map(([id, values]) => {
    const question = questions.find((one) => one.id === id);
    return `${question?.label ?? id}: ${values.map((one) => valueLabel(question, one)).join(', ')}`;
  });
}

/** As files write them: a list only for a question that allows several values. */
export function writtenChoices(
  questions: readonly Question[] = [],
  choices: Choices = {},
): Record<string, string | string[]> {
  const allowsSeveral = (id: string): boolean => !!questions.find((one) => one.id === id)?.multiple;
  return Object.fromEntries(
    Object.entries(choices).map(([id, values]) => [id, values.length > 1 || allowsSeveral(id) ? values : values[0]!]),
  );
}

export function questionRule({ multiple, required }: Question): string {
  return `${multiple ? 'one or more values' : 'one value'}, ${required ? 'required' : 'optional'}`;
}
