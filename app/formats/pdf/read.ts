import { joinLines, vocabularyOf, type Vocabulary } from '../../text/mend.ts';
import { extractedArticle, type Article, type ArticleSection } from '../articles/article.ts';
import { entriesOf } from '../articles/bibliography.ts';
import { ABSTRACT_LABEL, headingOf, isUsualHeading } from '../articles/headings.ts';
import { tableSection } from '../articles/tables.ts';
import { withAsides } from './asides.ts';
import { bibliographyLines, entryLines } from './bibliography.ts';
import { blocksOf, bodyStyleOf, type Block, type BodyStyle } from './blocks.ts';
import { contentsOf } from './contents.ts';
import { firstPageOf } from './cover.ts';
import { mendedLines } from './damage.ts';
import { frontMatterOf } from './front-matter.ts';
import { furnitureOf } from './furniture.ts';
import { setInterruptionsAside } from './interruptions.ts';
import { isProse, type Line } from './lines.ts';
import { sentencesOf } from './prose.ts';
import { BLANK_PAGE, type PdfPage } from './runs.ts';
import { tableLinesOf, tablesOf } from './tables.ts';

interface Part extends Omit<ArticleSection, 'sentences'> {
  blocks: Block[];
}

const ADDRESS = /\b(?:Universit|Institut|Department|College|Laborator|School of)|@/;

/** Drops the addresses and banners before the text begins, and says whether it begins with an abstract. */
function opening(blocks: readonly Block[], body: BodyStyle): { blocks: Block[]; abstract: boolean } {
  const page = blocks[0]?.lines[0]!.page ?? 0;
  const isText = ({ role, lines }: Block): boolean => {
    const prose = lines.filter((line) => isProse(line) && !ADDRESS.test(line.text));
    return (
      role !== 'float' &&
      prose.length > lines.length / 2 &&
      lines.some(({ text }) => /\p{Ll}\)?\.(?: |$)/u.test(text)) &&
      lines[0]!.right - lines[0]!.left > 0.6 * body.width
    );
  };
  const labelled = blocks.findIndex(
    ({ lines }) => lines[0]!.page <= page + 1 && lines.some(({ text }) => ABSTRACT_LABEL.test(text)),
  );
  if (labelled < 0) {
    const start = blocks.findIndex(
      (block) =>
        isText(block) ||
        (block.role === 'heading' && (isUsualHeading(block.lines[0]!.text) || /^1/.test(block.lines[0]!.text))),
    );
    const rest = blocks.slice(blocks[start]?.lines[0]!.page === page ? start : 0);
    return { blocks: rest, abstract: rest.some(({ role }) => role === 'heading') };
  }
  const { lines } = blocks[labelled]!;
  const [label, ...more] = lines.slice(lines.findIndex(({ text }) => ABSTRACT_LABEL.test(text))) as [Line, ...Line[]];
  const first = [{ ...label, text: label.text.replace(ABSTRACT_LABEL, '') }, ...more].filter(({ text }) => text);
  const [next, ...rest] =
    first.length > 0
      ? [{ role: 'text' as const, lines: first }, ...blocks.slice(labelled + 1)]
      : blocks.slice(labelled + 1);
  // Some files draw part of the text before the abstract.
  const early = blocks
    .slice(0, labelled)
    .filter((block) => isText(block) && block.lines.length > 3 && block.lines[0]!.y > label.y);
  return { blocks: next ? [{ role: 'text', lines: next.lines }, ...rest, ...early] : early, abstract: true };
}

/** A float with sentences in it may be running text that we mistook, so it is kept. Labels and numbers are not. */
const isWorded = ({ lines }: Block): boolean =>
  lines.some((line) => isProse(line) && line.text.split(' ').length > 6) &&
  lines.some(({ text }) => /\p{L}\)?[.?](?: |$)/u.test(text));

function partsOf({ blocks, abstract }: ReturnType<typeof opening>, vocabulary: Vocabulary): Part[] {
  const part = (title: string, number = ''): Part => ({ kind: 'body', number, title, blocks: [] });
  const parts: Part[] = [abstract ? { ...part('Abstract'), kind: 'abstract' } : part('')];
  const aside = { footnote: part('Footnotes'), caption: part('Captions'), float: part('Text in figures') };
  for (const [index, block] of blocks.entries()) {
    const current = parts.at(-1)!;
    if (block.role === 'heading') {
      const { number, title } = headingOf(
        joinLines(
          block.lines.map(({ text }) => text),
          vocabulary,
        ),
      );
      parts.push(part(title, number));
    } else if (block.role === 'text') {
      // Where no heading follows the abstract, a change of size ends it.
      const last = current.kind === 'abstract' ? current.blocks.at(-1)?.lines.at(-1) : undefined;
      if (last?.text.endsWith('.') && Math.abs(last.size - block.lines[0]!.size) > 0.1 * last.size)
        parts.push(part(''));
      const before = blocks
        .slice(Math.max(0, index - 3), index)
        .findLast(({ role }) => role === 'text' || role === 'float');
      parts.at(-1)!.blocks.push({ ...block, followsFloat: before?.role === 'float' });
    } else if (block.role !== 'float' || isWorded(block)) aside[block.role].blocks.push(block);
  }
  return [...parts, aside.footnote, aside.caption, aside.float];
}

/** From positioned text to a paper. Footnotes, captions and each table get sections of their own. */
export function readPdfArticle(pages: readonly PdfPage[]): Article {
  const printed = mendedLines(pages);
  const firstPage = firstPageOf(printed, pages);
  const all = printed.filter(({ page }) => page >= firstPage);
  const vocabulary = vocabularyOf(all.map(({ text }) => text));
  const furniture = furnitureOf(all, pages);
  // A title that is also the running head looks like furniture, but for its size.
  const sizes = Map.groupBy(furniture, ({ page }) => page === firstPage);
  const largestHead = (sizes.get(false) ?? []).reduce((most, { size }) => Math.max(most, size), 0);
  const onFirstPage = all.filter(
    (line) => line.page === firstPage && (!furniture.has(line) || line.size > 1.15 * largestHead),
  );
  const cover = printed.filter(({ page }) => page < firstPage);
  const front = frontMatterOf(onFirstPage, [...furniture, ...cover], pages[firstPage] ?? BLANK_PAGE, all, vocabulary);
  const inner = all.filter((line) => !furniture.has(line) && !front.lines.includes(line));
  const contents = new Set(contentsOf(inner));
  const lines = inner.filter((line) => !contents.has(line));
  const listed = new Set(bibliographyLines(lines));
  const text = lines.filter((line) => !listed.has(line));
  const body = bodyStyleOf(text);
  const { blocks, abstract } = opening(withAsides(blocksOf(text, body), body), body);
  setInterruptionsAside(blocks, body);
  const tables = tablesOf(blocks);
  const tabled = new Set(tables.flatMap((table) => [table.caption, ...table.blocks]));
  const parts = partsOf({ blocks: blocks.filter((block) => !tabled.has(block)), abstract }, vocabulary);
  const sections = [
    ...parts.map(({ blocks: own, ...section }) => ({ ...section, sentences: sentencesOf(own, body, vocabulary) })),
    ...tables.map((table) => {
      const caption = table.caption ? [table.caption] : [];
      return tableSection(
        caption[0]?.lines[0]!.text ?? '',
        sentencesOf(caption, body, vocabulary),
        tableLinesOf(table),
      );
    }),
  ];
  return extractedArticle(front.details, sections, entriesOf(entryLines([...listed]), vocabulary));
}
