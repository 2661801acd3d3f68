import { byText, contentId, UNNAMED } from '../../../app/model/identity.ts';
import type { Revision } from '../../../app/model/revision.ts';
import type { MentionReplacer } from '../../../app/text/mentions.ts';

export interface Disguise extends MentionReplacer {
  name: (annotator: string) => string;
}

export const NO_DISGUISE: Disguise = { name: (annotator) => annotator, text: (typed) => typed, doubtful: new Map() };

/** Every spelling of the people who wrote the revisions or are named in `others`. */
export function spellingsIn(revisions: readonly Revision[], others: readonly string[]): string[] {
  const names = new Set([...revisions.map(({ author }) => author), ...others]);
  return [...names].filter((name) => name !== '' && name !== UNNAMED).sort(byText);
}

/** Numbers people in an order that is the same on every copy of the project, and says nothing of their names. */
export function pseudonymsFor(
  revisions: readonly Revision[],
  spellings: readonly string[],
  joined: (name: string) => string,
): Disguise['name'] {
  const written = Map.groupBy(revisions, ({ author }) => joined(author));
  const people = [...new Set(spellings.map(joined))].map((name) => {
    const answers = (written.get(name) ?? []).filter(({ kind }) => kind === 'judgement');
    return { name, order: `${answers.length > 0 ? 0 : 1}${contentId([name, answers.map(({ id }) => id).sort()])}` };
  });
  const pseudonyms = new Map(
    people.sort((a, b) => byText(a.order, b.order)).map(({ name }, index) => [name, `annotator${index + 1}`]),
  );
  return (annotator) => pseudonyms.get(joined(annotator)) ?? joined(annotator);
}
