import { articleOfPaper, sentencesOfArticle, type Article } from '../../../app/formats/articles/article.ts';
import { lettersAndDigits } from '../../../app/model/citance.ts';
import type { Paper } from '../../../app/model/paper.ts';
import { shareIn } from '../../../app/text/overlap.ts';
import type { PaperFile } from './files.ts';

/** Conversions of one paper share more of their text than this, even from a bad scan. */
export const SAME_PAPER = 0.3;
/** Two versions of a paper under one title, such as a conference's and a journal's, share less than this. */
export const SAME_VERSION = 0.8;

export const textOfArticle = (article: Article): string =>
  sentencesOfArticle(article)
    .map(({ text }) => text)
    .join(' ');

export const samePaper = (a: string, b: string): boolean => Math.max(shareIn(a, b), shareIn(b, a)) > SAME_PAPER;

/** How much of each paper's text is in the other. */
export function sharedText(a: Article, b: Article): { least: number; most: number } {
  const [one, other] = [textOfArticle(a), textOfArticle(b)];
  const shares = [shareIn(one, other), shareIn(other, one)];
  return { least: Math.min(...shares), most: Math.max(...shares) };
}

/** Markup is read best and plain text worst. A PDF beside either still gives the pages. */
export function byReadability(a: PaperFile, b: PaperFile): number {
  const rank = ({ path, pdf }: PaperFile): number => (pdf ? 1 : /\.(?:te?xt|md)$/i.test(path) ? 2 : 0);
  return rank(a) - rank(b);
}

type Known = Pick<Paper, 'work' | 'title' | 'text'>;

const isCopy = (a: Known, b: Known): boolean =>
  lettersAndDigits(a.title) === lettersAndDigits(b.title) &&
  Math.min(shareIn(a.text, b.text), shareIn(b.text, a.text)) > SAME_VERSION;

/** For each paper that is a copy under another name, the id that counts: the topic's, or else the shortest. */
export function originalsOf<File extends Pick<PaperFile, 'work' | 'article'>>(
  files: readonly File[],
  stored: readonly Paper[],
): Map<File, string> {
  const known = stored.map((paper): Known => ({ ...paper, text: textOfArticle(articleOfPaper(paper)) }));
  const originals = new Map<File, string>();
  for (const file of files.toSorted((a, b) => a.work.length - b.work.length)) {
    const paper = { work: file.work, title: file.article.title, text: textOfArticle(file.article) };
    const copies = known.filter((other) => isCopy(paper, other));
    if (copies.length === 0) known.push(paper);
    else if (!copies.some(({ work }) => work === file.work)) originals.set(file, copies[0]!.work);
  }
  return originals;
}
