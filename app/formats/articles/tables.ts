import { CELL_BREAK } from '../../model/paper.ts';
import type { ArticleSection, ArticleSentence } from './article.ts';

export interface TableLine {
  cells: ArticleSentence[];
  isHeader: boolean;
}

/** A table as a section: its caption, a sentence for each line, and its notes. Empty cells keep their place. */
export function tableSection(
  label: string,
  caption: ArticleSentence[],
  lines: readonly TableLine[],
  notes: ArticleSentence[] = [],
): ArticleSection {
  const rows = lines
    .filter(({ cells }) => cells.some(({ text }) => text !== ''))
    .map(({ cells, isHeader }): ArticleSentence => {
      const text = cells.map((cell) => cell.text.replaceAll('|', '¦')).join(CELL_BREAK);
      const links = cells.flatMap((cell) => cell.links ?? []);
      return { text: text.replace(/\s+/g, ' ').trim(), table: isHeader ? 'header' : 'row', links };
    });
  const title = /^\s*(?:\p{L}+\.? ?){1,3}(?:[A-Z]?\d+(?:\.\d+)?|[IVX]+\b)/u.exec(label)?.[0].trim() ?? 'Table';
  return { kind: 'body', number: '', title, sentences: [...caption, ...rows, ...notes] };
}
