import search from 'approx-string-match';
import type { Identifiers } from '../../model/paper.ts';
import { cached } from '../../text/cached.ts';
import { folded } from '../../text/mend.ts';
import type { Entry } from '../articles/article.ts';
import { bylineOf, type Byline } from '../articles/byline.ts';
import { identifiersIn } from '../articles/identifiers.ts';

/** What an entry of a bibliography says of one work. */
export interface ListedWork extends Byline, Identifiers {
  text: string;
  /** Its letter, in an entry that lists several works as a), b) and so on; otherwise empty. */
  part: string;
  /** With its letter, such as "2009a", or empty. */
  year: string;
  /** The text, folded. */
  letters: string;
}

/** Page numbers, DOIs and arXiv ids may look like years. */
const YEARS = /(?<![\d/–-]|\d\.|\d:\s?|[a-z]:)(?:1[6-9]|20)\d\d(?:[a-h]\b|(?![\d–]|[-.]\d))/g;

/** A title may hold a year too, so the entry's own is that after the names, or in brackets, or else the last. */
function yearOf(text: string, { length }: Byline): string {
  const years = [...text.matchAll(YEARS)].filter(({ 0: year, index }) => year >= '19' || index < length + 16);
  const own =
    years.find(({ 0: year, index }) => year.length > 4 || index < length + 16) ??
    years.find(({ 0: year, index }) => text[index - 1] === '(' && text[index + year.length] === ')') ??
    years.find(({ index }) => /^\d{4}(?: \p{Lu}\p{Ll}{2}(?: \d+)?)?;/u.test(text.slice(index, index + 12))) ??
    years.findLast(({ index }) => !/accessed|retrieved|visited/i.test(text.slice(Math.max(0, index - 30), index)));
  return own?.[0] ?? /(?:19|20)\d\d/.exec(text)?.[0] ?? '';
}

function listedWork(text: string, part: string, label: string): ListedWork {
  const byline = bylineOf(text);
  const year = label.match(YEARS)?.[0] ?? yearOf(text, byline);
  return { ...byline, ...identifiersIn(text), text, part, year, letters: folded(text) };
}

/** Chemistry and physics put several works under one number. */
export const listedWorks = cached(({ label, text }: Entry): ListedWork[] => {
  if (/(?:^|[:.] )\(?a\) /.test(text) && /[;.] \(?b\) /.test(text)) {
    const [, ...pieces] = text.split(/(?:^|(?<=[:;.]) )\(?([a-z])\) /);
    return pieces.flatMap((part, index) => (index % 2 === 0 ? listedWork(pieces[index + 1]!, part, '') : []));
  }
  return text
    .split(/(?<=\d\)?); (?=\p{Lu}\.[ -]|\p{Lu}\p{Ll}+, \p{Lu}\.)/u)
    .map((piece) => listedWork(piece, '', label));
});

/** Whether a name occurs in folded text. A long one may be misspelt or misread by a letter. */
export function hasName(letters: string, name: string): boolean {
  const wanted = folded(name);
  return wanted !== '' && (letters.includes(wanted) || (wanted.length > 4 && search(letters, wanted, 1).length > 0));
}

export function sameName(a: string, b: string): boolean {
  const [short, long] = [folded(a), folded(b)].sort((x, y) => x.length - y.length) as [string, string];
  if (short === long) return short !== '';
  return (
    short.length > 4 && long.length - short.length <= 1 && short[0] === long[0] && search(short, long, 1).length > 0
  );
}
