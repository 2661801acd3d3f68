import { articleOfPaper, sentencesOfArticle, type Article } from '../../../app/formats/articles/article.ts';
import { lettersAndDigits } from '../../../app/model/citance.ts';
import type { Paper } from '../../../app/model/paper.ts';
import { shareIn } from '../../../app/text/overlap.ts';
import type { PaperFile } from './files.ts';

/** Two versions of a paper under one title, such as a conference's and a journal's, share less than this. */
const SAME_VERSION = 0.8;

export const textOfArticle = (article: Article): string =>
  sentencesOfArticle(article)
    .map(({ text }) => text)
    .join(' ');

type Known = Pick<Paper, 'work' | 'title' | 'text'>;

const isCopy = (a: Known, b: Known): boolean =>
  lettersAndDigits(a.title) === lettersAndDigits(b.title) &&
  Math.min(shareIn(a.text, b.text), shareIn(b.text, a.text)) > SAME_VERSION;

/** For each paper that is a copy under another name, the id that counts: the topic's, or else the shortest. */
export function originalsOf(files: readonly PaperFile[], stored: readonly Paper[]): Map<PaperFile, string> {
  const known = stored.map((paper): Known => ({ ...paper, text: textOfArticle(articleOfPaper(paper)) }));
  const originals = new Map<PaperFile, string>();
  for (const file of files.toSorted((a, b) => a.work.length - b.work.length)) {
    const paper = { work: file.work, title: file.article.title, text: textOfArticle(file.article) };
    const copies = known.filter((other) => isCopy(paper, other));
    if (copies.length === 0) known.push(paper);
    else if (!copies.some(({ work }) => work === file.work)) originals.set(file, copies[0]!.work);
  }
  return originals;
}
