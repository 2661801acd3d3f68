import { folded, joinLines, type Vocabulary } from '../../text/mend.ts';
import { sentenceTexts } from '../../text/sentences.ts';
import type { ArticleSentence } from '../articles/article.ts';
import type { Block, BodyStyle } from './blocks.ts';
import { isProse, type Line } from './lines.ts';
import { isListing } from './listings.ts';
import { isInked } from './runs.ts';

/** A line, and whether a sentence that holds its start may have been misread. */
interface Piece {
  text: string;
  isDoubtful: boolean;
}

const ENDS_SENTENCE = /[.!?:]["'”’)\]]*[ ⁰¹²³⁴-⁹,–-]*(?:\[[^\]]*\])?$/u;
const MAX_HEADING_WORDS = 10;

/** How many characters of a line are a heading that runs into its paragraph: they are set in another font. */
function runInLength({ text, runs, size }: Line, body: BodyStyle): number {
  const inked = runs.filter(isInked);
  const end = inked.findIndex((run) => run.font === body.font && /\p{L}/u.test(run.text));
  if (end < 1) return 0;
  const letters = folded(
    inked
      .slice(0, end)
      .map((run) => run.text)
      .join(''),
  ).length;
  const space = [...text.matchAll(/\s+(?=[“"]?\p{Lu})/gu)].find(
    ({ index }) => folded(text.slice(0, index)).length === letters,
  );
  const heading = text.slice(0, space?.index ?? 0);
  if (!/^[\p{Lu}\d•].*\p{L}{2}/u.test(heading) || heading.split(' ').length > MAX_HEADING_WORDS) return 0;
  const gap = inked[end]!.x - inked[end - 1]!.x - inked[end - 1]!.width;
  const isBeforeSentence = /^\s+(?:We|The|This|These|In|To|An?|Our|For|As|It|There|When|Given|Following)\s/.test(
    text.slice(heading.length),
  );
  return /[.:]$/.test(heading) || gap > 0.7 * size || isBeforeSentence ? heading.length : 0;
}

/** The first line of each listing, and the line after it; but not where a sentence goes on behind the listing. */
function listingEdges(blocks: readonly Block[], body: BodyStyle): Set<Line> {
  const edges = new Set<Line>();
  let first: Line | undefined;
  for (const { lines } of blocks) {
    if (isListing(lines, body.typewriter)) first ??= lines[0];
    else if (first) {
      if (!/^\p{Ll}+[ ,]/u.test(lines[0]!.text)) edges.add(first).add(lines[0]!);
      first = undefined;
    }
  }
  return first ? edges.add(first) : edges;
}

/** Running text flows on across columns, pages and formulas. It is cut only where the layout leaves no doubt. */
function paragraphsOf(blocks: readonly Block[], body: BodyStyle): Piece[][] {
  const paragraphs: Piece[][] = [];
  const edges = listingEdges(blocks, body);
  let before: Line | undefined;
  for (const { role, lines, followsFloat } of blocks) {
    const isFormula = role === 'text' && !lines.some(isProse) && lines.some(({ text }) => /[=∑∏∫]/.test(text));
    for (const line of lines) {
      const opensBlock = line === lines[0];
      const afterStop = !before || ENDS_SENTENCE.test(before.text);
      const afterShortLine = before && before.right - before.left < 0.8 * body.width && !/[,:-]$/.test(before.text);
      const heading = role === 'text' && (afterStop || opensBlock) ? runInLength(line, body) : 0;
      const cut =
        edges.has(line) ||
        /^[•▪◦]\s*\P{Ll}\p{Ll}/u.test(line.text) ||
        (heading > 0 && afterStop) ||
        (role === 'text'
          ? opensBlock && afterShortLine && /^\p{Lu}/u.test(line.text) && isProse(line)
          : opensBlock || (role === 'footnote' && /^[⁰¹²³⁴-⁹*∗†‡]/.test(line.text)));
      if (cut || !before) paragraphs.push([]);
      if (cut && heading > 0) paragraphs.splice(-1, 0, [{ text: line.text.slice(0, heading), isDoubtful: false }]);
      const isBadJoint = opensBlock && !!followsFloat && !afterStop && !/^\p{Ll}/u.test(line.text);
      const isDoubtful = isFormula || isBadJoint || role === 'float';
      paragraphs.at(-1)!.push({ text: cut ? line.text.slice(heading).trim() : line.text, isDoubtful });
      before = line;
    }
  }
  return paragraphs;
}

/** A sentence that begins in lower case, or breaks off, has probably lost a part. */
const isBroken = (text: string): boolean =>
  /^\p{Ll}{2,} /u.test(text) || (/ \p{Ll}+[,-]?$/u.test(text.slice(-30)) && text.split(' ').length > MAX_HEADING_WORDS);

/** The sentences of some blocks. Those that may have lost words, or gained some, are marked. */
export function sentencesOf(blocks: readonly Block[], body: BodyStyle, vocabulary: Vocabulary): ArticleSentence[] {
  return paragraphsOf(blocks, body).flatMap((pieces) => {
    const hasDoubts = pieces.some(({ isDoubtful }) => isDoubtful);
    const inked = (text: string): number => (hasDoubts ? text.replace(/[\s‐-]/g, '').length : 0);
    let [written, read] = [0, 0];
    const doubts = pieces.flatMap(({ text, isDoubtful }) => {
      const from = written;
      written += inked(text);
      return isDoubtful ? { from, to: written } : [];
    });
    const joined = joinLines(
      pieces.map(({ text }) => text),
      vocabulary,
    );
    return sentenceTexts(joined.replace(/^([⁰¹²³⁴-⁹]+)(?=\S)(?![⁰¹²³⁴-⁹])/, '$1 ')).map((text) => {
      const start = read;
      read += inked(text);
      const isUnsure = isBroken(text) || doubts.some(({ from, to }) => from < read && start < to);
      return isUnsure ? { text, unsure: true } : { text };
    });
  });
}
