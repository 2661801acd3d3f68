import { annotatorName, byText, contentId } from '../../../app/model/identity.ts';
import type { Revision } from '../../../app/model/revision.ts';

export interface Disguise {
  name: (annotator: string) => string;
  /** For what people typed, such as notes and guidelines. */
  text: (typed: string) => string;
}

export const NO_DISGUISE: Disguise = { name: (annotator) => annotator, text: (typed) => typed };

/** Shorter names and parts of names, such as "A" or "de", are ordinary words too. */
const FEWEST_LETTERS = { name: 2, part: 3 };

const NOBODY = ['', annotatorName('')];

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&').replaceAll(' ', '\\s+');

/**
 * Numbers the people who wrote the revisions or were named in `others`. The order comes from the ids of their
 * revisions: it is the same on every copy of the project, and says nothing of their names.
 */
export function pseudonymsFor(
  revisions: readonly Revision[],
  others: readonly string[],
  joined: (name: string) => string,
): Disguise {
  const spellings = [...new Set([...revisions.map(({ author }) => author), ...others])]
    .filter((name) => !NOBODY.includes(name))
    .sort(byText);
  const written = Map.groupBy(revisions, ({ author }) => joined(author));
  const people = [...new Set(spellings.map(joined))].map((name) => {
    const answers = (written.get(name) ?? []).filter(({ kind }) => kind === 'judgement');
    return { name, order: `${answers.length > 0 ? 0 : 1}${contentId([name, answers.map(({ id }) => id).sort()])}` };
  });
  const pseudonyms = new Map(
    people.sort((a, b) => byText(a.order, b.order)).map(({ name }, index) => [name, `annotator${index + 1}`]),
  );
  const name = (annotator: string): string => pseudonyms.get(joined(annotator)) ?? joined(annotator);

  const mentions = spellings
    .flatMap((spelling) => [
      ...(spelling.length >= FEWEST_LETTERS.name ? [{ words: spelling, spelling }] : []),
      ...(spelling.match(/[\p{L}\p{M}]+/gu) ?? [])
        .filter((part) => part.length >= FEWEST_LETTERS.part && !/^(?:annotator|model|labelled)$/i.test(part))
        .map((words) => ({ words, spelling })),
    ])
    .sort((a, b) => b.words.length - a.words.length);
  const anyMention = new RegExp(
    `(?<![\\p{L}\\p{N}])(?:${mentions.map(({ words }) => `(${escaped(words)})`).join('|')})(?![\\p{L}\\p{N}])`,
    'giu',
  );
  const text = (typed: string): string =>
    mentions.length === 0
      ? typed
      : typed
          .normalize('NFC')
          .replace(anyMention, (_, ...groups: unknown[]) => name(mentions[groups.findIndex(Boolean)]!.spelling));
  return { name, text };
}
