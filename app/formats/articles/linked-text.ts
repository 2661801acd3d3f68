import { decodeHTMLStrict } from 'entities';
import type { Span } from '../../model/paper.ts';
import { mendLetters } from '../../text/mend.ts';
import { splitSentences } from '../../text/sentences.ts';
import { DASHES, lowered, raised } from '../../text/superscripts.ts';
import type { ArticleSentence, Link } from './article.ts';
import { citedNumbers } from './numbers.ts';
import { find, plainText, type Element } from './xml-tree.ts';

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

const BETWEEN_NUMBERS = new RegExp(String.raw`^[\s,;()[\]${DASHES}]*$`, 'u');
const DASH = new RegExp(`[${DASHES}]`, 'u');

/** Signs that have the same name in TeX and in HTML. */
const NAMED_SIGN =
  /\\(alpha|beta|[Gg]amma|[Dd]elta|epsilon|eta|[Tt]heta|kappa|[Ll]ambda|mu|nu|[Pp]i|rho|[Ss]igma|tau|[Pp]hi|chi|[Pp]si|[Oo]mega|times|pm|[lg]eq?|approx|sim)(?![a-z])/g;

/** TeX as it reads. Publishers wrap each formula in a whole document. */
function formulaText(tex: string): string {
  const formula = /\\begin\{document\}(.*)\\end\{document\}/s.exec(tex)?.[1] ?? tex;
  return formula
    .replace(/\\(?:text|math)(?:rm|bf|it|sf|cal|bb)?\b|\\(?:left|right|displaystyle)\b|\\[,;!()[\]]|(?<!\\)\$/g, '')
    .replace(NAMED_SIGN, (_, name: string) => decodeHTMLStrict(`&${name};`))
    .replace(/\\([%$&#])/g, '$1')
    .replace(/(?<![\w^}])\{([^{}]*)\}/g, '$1')
    .trim();
}

/** Of several forms of one formula, the one that reads best. */
function chosenForm(alternatives: Element): Element | undefined {
  return find(alternatives, 'textual-form') ?? find(alternatives, 'math') ?? find(alternatives, 'tex-math');
}

/** Bold words that open a paragraph, before a capital, are its heading. */
function runInHeading({ name, children: [first, second] }: Element): Element | undefined {
  if (name !== 'p' || typeof first !== 'object' || first.name !== 'bold' || typeof second !== 'string')
    return undefined;
  return /^\s+\p{Lu}\p{Ll}*\s/u.test(second) && /^\p{Lu}.*\p{L}{3}/u.test(plainText(first)) ? first : undefined;
}

const range = (from: number, to: number): number[] =>
  Array.from({ length: Math.min(to - from, 500) }, (_, step) => from + step);

function flattened(paragraph: Element, markup: Markup): { text: string; citations: Citation[]; stated: Span[] } {
  let text = '';
  let spaced = true;
  const citations: Citation[] = [];
  const stated: Span[] = [];
  const heading = runInHeading(paragraph);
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
    if (node.name === 'tex-math') return visit(formulaText(plainText(node)), false);
    const edge = markup.apart.has(node.name) || node === heading ? '\n\n' : node.name === 'break' ? ' ' : '';
    write(edge);
    const start = text.length;
    const raises = node.name === 'sup' && raised(plainText(node)) !== plainText(node);
    const hasForms = node.name === 'alternatives' || (node.name.endsWith('-formula') && find(node, 'tex-math'));
    const form = hasForms ? chosenForm(node) : undefined;
    for (const child of form ? [form] : node.children) visit(child, isRaised || raises);
    if (node.name === 's') stated.push({ start, end: text.length });
    const entries = markup.cited(node);
    if (entries) citations.push({ start, end: text.length, entries });
    write(edge);
  };
  visit(paragraph, false);
  return { text, citations, stated };
}

/** Joins neighbours such as "3", "5" and "8" in "[3,5–8]", and adds the entries inside a range, which have no markup. */
function grouped(text: string, citations: readonly Citation[]): Citation[] {
  const groups: Citation[] = [];
  const isNumeric = ({ start, end }: Span): boolean => !/\p{L}{2}/u.test(text.slice(start, end));
  for (const citation of citations) {
    const [first = -1] = citation.entries;
    const numbers = isNumeric(citation) ? citedNumbers(text.slice(citation.start, citation.end)) : [];
    // One element may hold a whole range, and point only to its first entry.
    const implied = citation.entries.length === 1 ? numbers.map((number) => first + number - numbers[0]!) : [];
    const entries = [...citation.entries, ...implied];
    const last = groups.at(-1);
    const between =
      last && isNumeric(citation) && citation.start - last.end < 6 ? text.slice(last.end, citation.start) : null;
    if (!last || between === null || !BETWEEN_NUMBERS.test(between) || !isNumeric(last)) {
      groups.push({ ...citation, entries });
      continue;
    }
    const isRange = DASH.test(text.slice(last.end - 1, citation.start + 1)) && last.entries.length > 0;
    last.entries.push(...(isRange ? range(last.entries.at(-1)!, first) : []), ...entries);
    last.end = citation.end;
  }
  return groups;
}

/** The marker as a reader sees it: numbers with their brackets, names without stray punctuation. */
function markerAt(text: string, { start, end }: Span): string {
  const own = text.slice(start, end).trim();
  if (/\p{L}{2}/u.test(own))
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

/** The numbered citations that stand after a full stop and before the next sentence, with their brackets. */
function afterStops(text: string, groups: readonly Citation[]): Span[] {
  return groups.flatMap(({ start, end }) => {
    const opening = /[.!?]["'”’)]?\s*([[(]? ?)$/.exec(text.slice(Math.max(0, start - 12), start))?.[1];
    const closing = /^( ?[\])])?\.?(?=\s+["“‘(]?[\p{Lu}\d]|\s+\p{Ll}{1,3}(?:\p{Lu}|\d)|\s*$)/u.exec(
      text.slice(end, end + 12),
    )?.[0];
    const isNumber = !/\p{L}{2}|\d{4}/u.test(text.slice(start, end));
    return opening !== undefined && closing !== undefined && isNumber
      ? { start: start - opening.length, end: end + closing.length }
      : [];
  });
}

/** Sentences that the file states are kept, but for a citation that was cut off from the one before. */
function spansOf(text: string, stated: readonly Span[], trailing: readonly Span[]): Span[] {
  let masked = '';
  // As superscripts, citations of every shape look alike to the splitter.
  for (const { start, end } of trailing) masked += text.slice(masked.length, start).padEnd(end - masked.length, '¹');
  masked += text.slice(masked.length);
  if (stated.length === 0) return splitSentences(masked);
  const moved = new Map(trailing.map(({ start, end }) => [start, end]));
  const cuts = stated.slice(1).map(({ start }) => moved.get(start) ?? start);
  return [0, ...cuts].flatMap((from, index) => {
    const piece = text.slice(from, cuts[index]);
    const start = from + piece.length - piece.trimStart().length;
    return piece.trim() === '' ? [] : { start, end: start + piece.trim().length };
  });
}

/** The sentences of a paragraph, each with the citations that its markup states. */
export function linkedSentences(paragraph: Element, markup: Markup): ArticleSentence[] {
  const { text, citations, stated } = flattened(paragraph, markup);
  const groups = grouped(text, citations);
  const sentences: (Span & { links: Link[] })[] = [];
  let next = 0;
  for (const span of spansOf(text, stated, afterStops(text, groups))) {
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
