import type { TopicPlan } from '../../../app/api/papers.ts';
import type { Details } from '../../../app/formats/articles/article.ts';
import { typedAuthors } from '../../../app/formats/articles/authors.ts';
import { Refusal } from '../../../app/model/refusal.ts';

/** Reference managers name a file by its authors, year and title. */
export const MAX_ID_LENGTH = 160;

export function topicId(typed: string): string {
  const id = typed.normalize('NFC').trim();
  if (id === '' || id.length > MAX_ID_LENGTH || /\p{Cc}/u.test(id)) {
    throw new Refusal('bad-input', `A topic's id is one line of 1 to ${MAX_ID_LENGTH} characters, such as Lee2019.`);
  }
  return id;
}

export function typedDetails({ title = '', authors = '', year = '' }: TopicPlan['typed']): Partial<Details> {
  if (!/^\s*(?:\d{4}[a-z]?\s*)?$/.test(year)) {
    throw new Refusal('bad-input', `The year "${year}" is not one. Give four digits, such as 2019.`);
  }
  const typed = { title: title.replace(/\s+/g, ' ').trim(), authors: typedAuthors(authors), year: year.trim() };
  return Object.fromEntries(Object.entries(typed).filter(([, value]) => value.length > 0));
}
