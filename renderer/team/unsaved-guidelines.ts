import type { FacetScheme } from '../../app/model/facets.ts';
import { idFromName, QUESTION_KEY, type Question } from '../../app/model/questions.ts';
import { recalled } from '../shared/session.svelte.ts';

export interface Edited {
  text: string;
  /** A facet that is not saved yet has an empty id. */
  facets: FacetScheme['facets'];
  /** Likewise a question or a value. */
  questions?: Question[];
}

export const UNSAVED_GUIDELINES = 'unsaved guidelines';

export const unsavedGuidelines = (): Edited | null => recalled<Edited | null>(UNSAVED_GUIDELINES) ?? null;

const withId = <Part extends { id: string; label: string }>(part: Part): Part => ({
  ...part,
  id: part.id || idFromName(part.label),
  label: part.label.trim(),
});

export const namedQuestions = (questions: Question[]): Question[] =>
  questions.map((question) => ({ ...withId(question), values: question.values.map(withId) }));

const repeats = (names: string[]): boolean => new Set(names).size < names.length;
const clash = (parts: { id: string; label: string }[]): boolean =>
  repeats(parts.map(({ id }) => id)) || repeats(parts.map(({ label }) => idFromName(label)));

/** Why these named questions cannot be saved. */
export function problemWith(questions: Question[]): string | null {
  if (questions.some(({ label }) => !idFromName(label))) return 'Give each question a name.';
  if (clash(questions)) return 'Two questions have, or once had, the same name.';
  for (const { label, values } of questions) {
    const keys = values.map(({ key }) => key).filter(Boolean);
    if (values.length === 0) return `Give ${label} a value.`;
    if (values.some((value) => !idFromName(value.label))) return `Give each value of ${label} a name.`;
    if (clash(values)) return `Two values of ${label} have, or once had, the same name.`;
    if (repeats(keys) || keys.some((key) => key === QUESTION_KEY || !/[a-z0-9]/.test(key))) {
      return `Give each value of ${label} a key of its own: a digit, or a letter other than ${QUESTION_KEY}.`;
    }
  }
  return null;
}
