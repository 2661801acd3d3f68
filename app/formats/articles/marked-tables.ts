import type { ArticleSentence } from './article.ts';
import { linkedSentences, type Markup } from './linked-text.ts';
import type { TableLine } from './tables.ts';
import { childrenOf, findAll, type Element } from './xml-tree.ts';

/** No real cell spans more, and a damaged number must not fill the memory. */
const MAX_SPAN = 60;
const EMPTY: ArticleSentence = { text: '' };

const spanOf = (written = ''): number => Math.min(Math.max(Number.parseInt(written) || 1, 1), MAX_SPAN);

/**
 * The lines of a table in XHTML, CALS or TEI. A cell that spans rows is repeated in each, so that a row can be read
 * alone. Where nothing is marked as the header, the first line is taken for it.
 */
export function tableLines(table: Element | undefined, markup: Markup): TableLine[] {
  const heads = new Set(findAll(table, 'thead').flatMap((head) => findAll(head, 'tr', 'row')));
  const above: { cell: ArticleSentence; rows: number }[] = [];
  const lines = findAll(table, 'tr', 'row').map((row) => {
    const cells: ArticleSentence[] = [];
    const carryDown = (): void => {
      for (let held; (held = above[cells.length]) && held.rows-- > 0;) cells.push(held.cell);
    };
    const own = childrenOf(row, 'td', 'th', 'cell', 'entry');
    for (const element of own) {
      carryDown();
      const { rowspan, rows, morerows, colspan, cols } = element.attributes;
      const sentences = linkedSentences(element, markup);
      const cell = {
        text: sentences.map(({ text }) => text).join(' '),
        links: sentences.flatMap(({ links }) => links ?? []),
      };
      const further = morerows && morerows !== '0' ? spanOf(morerows) : spanOf(rowspan ?? rows) - 1;
      for (let column = 0; column < spanOf(colspan ?? cols); column++) {
        above[cells.length] = { cell: column === 0 ? cell : EMPTY, rows: further };
        cells.push(column === 0 ? cell : EMPTY);
      }
    }
    carryDown();
    const isHeader = heads.has(row) || row.attributes.role === 'label' || own.every(({ name }) => name === 'th');
    return { cells, isHeader };
  });
  if (lines.length > 1 && !lines.some(({ isHeader }) => isHeader)) lines[0]!.isHeader = true;
  return lines;
}
