import { SCISUMM_SCHEME, TAC_SCHEME, type FacetScheme } from './facets.ts';
import { freeKey, idFromName, QUESTION_PRESETS, wordsOfId, type Choices, type Question } from './questions.ts';

const labelFrom = (id: string): string =>
  wordsOfId(id)
    .join(' ')
    .replace(/^./u, (first) => first.toUpperCase());

/** The part that a file means by a name: its id, or its label. */
const meant = <Part extends { id: string; label: string }>(parts: readonly Part[], name: string): Part | undefined =>
  parts.find(({ id }) => id === name) ?? parts.find(({ label }) => idFromName(label) === idFromName(name));

/** A file's choices under the ids of the project's own questions and values, where it has them. */
export function asProjectSpells(questions: readonly Question[] = [], choices: Choices = {}): Choices {
  return Object.fromEntries(
    Object.entries(choices).map(([name, values]) => {
      const question = meant(questions, name);
      return [question?.id ?? name, values.map((value) => meant(question?.values ?? [], value)?.id ?? value)];
    }),
  );
}

/**
 * The scheme with the facets, questions and values that some answers use and it lacks, and a phrase for each. Their
 * meanings come from `defined`, or else from the presets.
 */
export function widenedScheme(
  scheme: FacetScheme,
  used: { facets: Iterable<string>; choices: readonly Choices[] },
  defined?: FacetScheme,
): { scheme: FacetScheme; added: string[] } {
  const [facets, questions, added] = [[...scheme.facets], structuredClone(scheme.questions ?? []), [] as string[]];
  for (const id of used.facets) {
    if (facets.some((facet) => facet.id === id)) continue;
    const known = [defined, SCISUMM_SCHEME, TAC_SCHEME]
      .flatMap((one) => one?.facets ?? [])
      .find((facet) => facet.id === id);
    facets.push(known ?? { id, label: labelFrom(id), description: '' });
    added.push(`the facet ${facets.at(-1)!.label}`);
  }
  for (const [id, lists] of Map.groupBy(
    used.choices.flatMap((choices) => Object.entries(choices)),
    ([name]) => name,
  )) {
    const values = [...new Set(lists.flatMap(([, chosen]) => chosen))];
    const preset = QUESTION_PRESETS.find((one) => one.id === id && values.some((value) => meant(one.values, value)));
    const model = defined?.questions?.find((one) => one.id === id) ?? (preset && { ...preset, required: false });
    let question = questions.find((one) => one.id === id);
    const isNew = !question;
    if (!question) {
      question = structuredClone(model) ?? { id, label: labelFrom(id), values: [], multiple: false, required: false };
      question.multiple ||= lists.some(([, chosen]) => chosen.length > 1);
      questions.push(question);
      added.push(`the question ${question.label}`);
    }
    for (const value of values) {
      if (question.values.some((one) => one.id === value)) continue;
      const { label = labelFrom(value), description = '' } = model?.values.find((one) => one.id === value) ?? {};
      question.values.push({ id: value, label, description, key: freeKey(label, question.values) });
      if (!isNew) added.push(`the value ${label} of ${question.label}`);
    }
  }
  return { scheme: { facets, ...(questions.length > 0 && { questions }) }, added };
}
