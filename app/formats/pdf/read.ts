import { joinLines, vocabularyOf, type Vocabulary } from '../../text/mend.ts';
import { sentenceTexts } from '../../text/sentences.ts';
import { extractedArticle, type Article, type ArticleSection, type ArticleSentence } from '../articles/article.ts';
import { entriesOf } from '../articles/bibliography.ts';
import { ABSTRACT_LABEL, headingOf, isUsualHeading } from '../articles/headings.ts';
import { bibliographyLines, entryLines } from './bibliography.ts';
import { blocksOf, bodyStyleOf, type Block, type BodyStyle } from './blocks.ts';
import { mendedLines } from './damage.ts';
import { frontMatterOf } from './front-matter.ts';
import { furnitureOf } from './furniture.ts';
import { setInterruptionsAside } from './interruptions.ts';
import { isProse, type Line } from './lines.ts';
import type { PdfPage } from './runs.ts';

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

function partsOf({ blocks, abstract }: ReturnType<typeof opening>, vocabulary: Vocabulary): Part[] {
  const part = (title: string, number = ''): Part => ({ kind: 'body', number, title, blocks: [] });
  const parts: Part[] = [abstract ? { ...part('Abstract'), kind: 'abstract' } : part('')];
  const aside = { footnote: part('Footnotes'), caption: part('Captions') };
  for (const block of blocks) {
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
      parts.at(-1)!.blocks.push(block);
    } else if (block.role !== 'float') aside[block.role].blocks.push(block);
  }
  return [...parts, aside.footnote, aside.caption];
}

/** Running text flows on across columns, pages and formulas. A sentence is cut only where the layout leaves no doubt. */
function sentencesOf(blocks: readonly Block[], body: BodyStyle, vocabulary: Vocabulary): ArticleSentence[] {
  const paragraphs: string[][] = [];
  let before: Line | undefined;
  for (const { role, lines } of blocks) {
    for (const line of lines) {
      const opensBlock = line === lines[0];
      const afterShortLine = before && before.right - before.left < 0.8 * body.width && !/[,:-]$/.test(before.text);
      const cut =
        /^[•▪◦]\s*\P{Ll}\p{Ll}/u.test(line.text) ||
        (role === 'text'
          ? opensBlock && afterShortLine && /^\p{Lu}/u.test(line.text) && isProse(line)
          : opensBlock || (role === 'footnote' && /^[⁰¹²³⁴-⁹*∗†‡]/.test(line.text)));
      if (cut || !before) paragraphs.push([]);
      paragraphs.at(-1)!.push(line.text);
      before = line;
    }
  }
  return paragraphs
    .map((lines) => joinLines(lines, vocabulary).replace(/^([⁰¹²³⁴-⁹]+)(?=\S)(?![⁰¹²³⁴-⁹])/, '$1 '))
    .flatMap(sentenceTexts)
    .map((text) => ({ text }));
}

/** From positioned text to a paper. Footnotes and captions get sections of their own; tables and figures are left out. */
export function readPdfArticle(pages: readonly PdfPage[]): Article {
  const all = mendedLines(pages);
  const vocabulary = vocabularyOf(all.map(({ text }) => text));
  const furniture = furnitureOf(all, pages);
  const firstPage = all.find((line) => !furniture.has(line))?.page ?? 0;
  // A title that is also the running head looks like furniture, but for its size.
  const sizes = Map.groupBy(furniture, ({ page }) => page === firstPage);
  const largestHead = (sizes.get(false) ?? []).reduce((most, { size }) => Math.max(most, size), 0);
  const onFirstPage = all.filter(
    (line) => line.page === firstPage && (!furniture.has(line) || line.size > 1.15 * largestHead),
  );
  const front = frontMatterOf(onFirstPage, [...furniture], pages[firstPage]?.height ?? 0, vocabulary);
  const lines = all.filter((line) => !furniture.has(line) && !front.lines.includes(line));
  const listed = new Set(bibliographyLines(lines));
  const text = lines.filter((line) => !listed.has(line));
  const body = bodyStyleOf(text);
  const opened = opening(blocksOf(text, body), body);
  setInterruptionsAside(opened.blocks, body);
  const sections = partsOf(opened, vocabulary).map(({ blocks, ...section }) => ({
    ...section,
    sentences: sentencesOf(blocks, body, vocabulary),
  }));
  return extractedArticle(front.details, sections, entriesOf(entryLines([...listed]), vocabulary));
}
