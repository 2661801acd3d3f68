import type { Span } from '../../model/paper.ts';
import { mendLetters } from '../../text/mend.ts';
import { splitSentences } from '../../text/sentences.ts';
import { lowered, raised } from '../../text/superscripts.ts';
import type { ArticleSentence, Link } from './article.ts';
import { citedNumbers } from './labels.ts';
import { plainText, type Element } from './xml-tree.ts';

/** How a format marks up the inside of a paragraph. */
export interface Markup {
  /** Elements that interrupt the text, such as figures. */
  skipped: ReadonlySet<string>;
  /** Elements that begin and end a sentence, such as the items of a list. */
  apart: ReadonlySet<string>;
  /** The bibliography entries that an element cites, or null if it is no citation. */
  cited: (element: Element) => number[] | null;
}

interface Citation extends Span {
  entries: number[];
}

const range = (from: number, to: number): number[] =>
  Array.from({ length: Math.min(to - from, 500) }, (_, step) => from + step);

function flattened(paragraph: Element, markup: Markup): { text: string; citations: Citation[] } {
  let text = '';
  let spaced = true;
  const citations: Citation[] = [];
  const write = (piece: string): void => {
    const added = spaced ? piece.replace(/^ /, '') : piece;
    text += added;
    if (added !== '') spaced = /\s$/.test(added);
  };
  const visit = (node: Element | string, isRaised: boolean): void => {
    if (typeof node === 'string') {
      const piece = mendLetters(node.replace(/\s+/g, ' '));
      return write(isRaised ? raised(piece) : piece);
    }
    if (markup.skipped.has(node.name)) return;
    const edge = markup.apart.has(node.name) ? '\n\n' : node.name === 'break' ? ' ' : '';
    write(edge);
    const start = text.length;
    const raises = node.name === 'sup' && /^[\d\s,–−-]+$/.test(plainText(node));
    for (const child of node.children) visit(child, isRaised || raises);
    const entries = markup.cited(node);
    if (entries) citations.push({ start, end: text.length, entries });
    write(edge);
  };
  visit(paragraph, false);
  return { text, citations };
}

/** Joins neighbours such as "3", "5" and "8" in "[3,5–8]", and adds the entries inside a range, which have no markup. */
function grouped(text: string, citations: readonly Citation[]): Citation[] {
  const groups: Citation[] = [];
  const isNumeric = ({ start, end }: Span): boolean => !/\p{L}/u.test(text.slice(start, end));
  for (const citation of citations) {
    const [first = -1] = citation.entries;
    const numbers = isNumeric(citation) ? citedNumbers(text.slice(citation.start, citation.end)) : [];
    // One element may hold a whole range, and point only to its first entry.
    const implied = citation.entries.length === 1 ? numbers.map((number) => first + number - numbers[0]!) : [];
    const entries = [...citation.entries, ...implied];
    const last = groups.at(-1);
    const between =
      last && isNumeric(citation) && citation.start - last.end < 6 ? text.slice(last.end, citation.start) : null;
    if (!last || between === null || !/^[\s,;()[\]–−‒—-]*$/.test(between) || !isNumeric(last)) {
      groups.push({ ...citation, entries });
      continue;
    }
    const isRange = /[–−‒—-]/.test(text.slice(last.end - 1, citation.start + 1)) && last.entries.length > 0;
    last.entries.push(...(isRange ? range(last.entries.at(-1)!, first) : []), ...entries);
    last.end = citation.end;
  }
  return groups;
}

/** The marker as a reader sees it: numbers with their brackets, names without stray punctuation. */
function markerAt(text: string, { start, end }: Span): string {
  const own = text.slice(start, end).trim();
  if (/\p{L}/u.test(own))
    return /^[^(]*\([^)]*\)$/.test(own) && own[0] !== '(' ? own : own.replace(/^[([]|[)\],;]+$/g, '');
  const opening = /[[(] ?$/.exec(text.slice(Math.max(0, start - 2), start))?.[0] ?? '';
  const closing = /^ ?[\])]/.exec(text.slice(end, end + 2))?.[0] ?? '';
  // In "Lee (2008)", the markup may hold only the year.
  const isYear = /^\d{4}$/.test(lowered(own));
  const name = isYear
    ? /\p{Lu}[\p{L}'’-]+(?: (?:and|&) \p{Lu}[\p{L}'’-]+| et al\.?)?,? \(?$/u.exec(
        text.slice(Math.max(0, start - 60), start),
      )?.[0]
    : undefined;
  if (name) return name + own + (opening && closing);
  return opening && closing ? opening + own + closing : own;
}

/** The sentences of a paragraph, each with the citations that its markup states. */
export function linkedSentences(paragraph: Element, markup: Markup): ArticleSentence[] {
  const { text, citations } = flattened(paragraph, markup);
  const groups = grouped(text, citations);
  const sentences: (Span & { links: Link[] })[] = [];
  let next = 0;
  for (const span of splitSentences(text)) {
    const last = sentences.at(-1);
    // No sentence ends inside a citation.
    if (last && (groups[next - 1]?.end ?? 0) > span.start) last.end = span.end;
    else sentences.push({ ...span, links: [] });
    for (; next < groups.length && groups[next]!.start < span.end; next++) {
      const marker = markerAt(text, groups[next]!);
      for (const entry of new Set(groups[next]!.entries)) sentences.at(-1)!.links.push({ entry, marker });
    }
  }
  return sentences.map(({ start, end, links }) => ({ text: text.slice(start, end).replace(/\s+/g, ' '), links }));
}
