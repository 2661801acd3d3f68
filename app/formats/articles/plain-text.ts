import { joinLines, mendLetters, vocabularyOf } from '../../text/mend.ts';
import { sentenceTexts } from '../../text/sentences.ts';
import { withUnixLines } from '../decode.ts';
import { extractedArticle, YEAR, type Article, type ArticleSection } from './article.ts';
import { namesIn } from './authors.ts';
import { beginsEntry, entriesOf, opensUnheadedList, type EntryLine } from './bibliography.ts';
import { ABSTRACT_LABEL, headingOf, isBibliographyHeading, isUsualHeading } from './headings.ts';
import { identifiersIn, licenseIn } from './identifiers.ts';

const MAX_TITLE = 250;
const MAX_HEADING = 80;
const APPENDIX = /^(?:Appendix|Supplement\w+)\b[^.]{0,60}$/;

const endsSentence = (line = ''): boolean => /(?:^|[.!?:)\]”"])$/.test(line);

/** The first line is the title, and the second too if it runs on, unless they read like the start of the text. */
function titleLength([first = '', second = '', third = '']: readonly string[]): number {
  const length =
    /^\p{Ll}/u.test(second) || (second !== '' && third === '' && /(?::| (?:of|for|and|in|the|with))$/i.test(first))
      ? 2
      : 1;
  const title = [first, second].slice(0, length).join(' ');
  const isText =
    length === 2
      ? /\.$/.test(second) || /^\p{Ll}/u.test(third)
      : sentenceTexts(first).length > 1 && first.endsWith('.');
  return isText || title.length > MAX_TITLE || isUsualHeading(first) ? 0 : length;
}

function isHeading(line: string, before = '', after = ''): boolean {
  if (line.length > MAX_HEADING || /^\p{Ll}/u.test(after)) return false;
  if (isUsualHeading(line) || (APPENDIX.test(line) && before === '')) return true;
  if (!/^[\p{Lu}\d]/u.test(line) || /[.,;:!?\])-]$/.test(line) || !/\p{L}{3}/u.test(line)) return false;
  return headingOf(line).number === ''
    ? before === '' && after === ''
    : endsSentence(before) || headingOf(before).number !== '';
}

/** Entries are set off by blank lines, or by indenting their other lines, or they have a line each. */
function entryLines(written: readonly string[]): EntryLine[] {
  const gaps = written.filter(
    (line, index) => line.trim() === '' && written[index - 1]?.trim() && written[index + 1]?.trim(),
  );
  const isSpaced = gaps.length > Math.max(1, written.length / 12);
  const hangs = written.some((line) => /^\s+\S/.test(line)) && written.some((line) => /^\S/.test(line));
  let dated = true;
  return written.flatMap((line, index) => {
    if (line.trim() === '') return [];
    const before = written[index - 1]?.trim() ?? '';
    const beginsWithName =
      /^[^\d]{2,40}?(?:,|\band\b|\bet al|[.\s]\s?\(?\d{4})/.test(line) && YEAR.test(line + (written[index + 1] ?? ''));
    const opens =
      before === '' ||
      /^[—―_]{2}/.test(line) ||
      (!isSpaced && (hangs ? /^\S/.test(line) : dated && endsSentence(before) && beginsWithName && !/^In /.test(line)));
    dated = (dated && !opens) || YEAR.test(line);
    return { text: line.trim(), opens };
  });
}

/** A manuscript may number its lines. Unlike a list's numbers, these stand on nearly every one. */
function withoutLineNumbers(lines: string[]): string[] {
  const numbers = lines
    .filter((line) => line.trim() !== '')
    .map((line) => Number(/^\s*(\d{1,5})(?:\s|$)/.exec(line)?.[1]));
  const counted = numbers.filter((number, index) => number === numbers[index - 1]! + 1).length;
  return counted >= Math.max(5, 0.7 * numbers.length)
    ? lines.map((line) => line.replace(/^\s*\d{1,5}(?:\s+|$)/, ''))
    : lines;
}

/** For each line, whether it is part of a list of references. An appendix may follow one, with a list of its own. */
function listedLines(lines: readonly string[]): boolean[] {
  const isHeading = lines.map(
    (line, index) =>
      isBibliographyHeading(line) &&
      lines.slice(index + 1, index + 9).some((next) => YEAR.test(next) || /^\[?1\b/.test(next)),
  );
  const isHeaded = isHeading.includes(true);
  let listed = false;
  return lines.map((line, index) => {
    const isAppendix = APPENDIX.test(line) && !beginsEntry(line);
    if (isHeaded ? isHeading[index] : !listed && opensUnheadedList(lines, index)) listed = true;
    else if (isUsualHeading(line) || isAppendix) listed = false;
    return listed;
  });
}

/** Reads a paper as plain text: its lines may be wrapped or hold a paragraph each. */
export function readPlainText(text: string): Article {
  const written = withoutLineNumbers(
    withUnixLines(text)
      .trim()
      .split(/[\n\f]/)
      .map((line) => mendLetters(line).trimEnd()),
  );
  const all = written.map((line) => line.trim().replace(/^#{1,4} /, ''));
  const vocabulary = vocabularyOf(all);
  const isListed = listedLines(all);
  const lines = all.map((line, index) => (isListed[index] ? '' : line));

  const titled = titleLength(lines);
  // Names and addresses stand between the title and the first heading or sentence.
  const textStart = lines.findIndex(
    (line, index) =>
      index >= titled &&
      (ABSTRACT_LABEL.test(line) ||
        isUsualHeading(line) ||
        /^1\.? \p{Lu}/u.test(line) ||
        /(?:(?<!\S)\p{Ll}{2,}\b.{0,60}){3}|\p{Ll}{3}\.$/u.test(
          line.slice(0, 300).replace(/\b(?:and|of|for|van|der?)\b/g, ''),
        )),
  );
  const front = titled > 0 && textStart > 0 ? lines.slice(titled, textStart) : [];
  const authors = front.map(namesIn).find((names) => names.length > 0) ?? [];
  const start = authors.length > 0 ? textStart : titled;

  const sections: (Omit<ArticleSection, 'sentences'> & { paragraphs: string[][] })[] = [];
  const open = (heading: string, kind: ArticleSection['kind'] = 'body'): number =>
    sections.push({ kind, ...headingOf(heading), paragraphs: [[]] });
  open('');
  for (const [index, line] of lines.entries()) {
    if (index < start) continue;
    const opensAbstract = sections.length === 1 && ABSTRACT_LABEL.test(line);
    if (opensAbstract) open('Abstract', 'abstract');
    const { paragraphs } = sections.at(-1)!;
    const rest = opensAbstract ? line.replace(ABSTRACT_LABEL, '') : line;
    if (rest === '') paragraphs.push([]);
    else if (isHeading(rest, lines[index - 1], lines[index + 1])) open(rest);
    else paragraphs.at(-1)!.push(rest);
  }
  const details = {
    title: joinLines(lines.slice(0, titled), vocabulary),
    authors,
    year: YEAR.exec(front.join(' '))?.[0] ?? '',
    ...identifiersIn(front.join(' ')),
    license: licenseIn(front.join(' ')),
  };
  const read = sections.map(({ paragraphs, ...section }) => ({
    ...section,
    sentences: paragraphs
      .flatMap((paragraph) => sentenceTexts(joinLines(paragraph, vocabulary)))
      .map((sentence) => ({ text: sentence })),
  }));
  const listed = entryLines(written.filter((_, index) => isListed[index] && !isBibliographyHeading(all[index]!)));
  return extractedArticle(details, read, entriesOf(listed, vocabulary));
}
