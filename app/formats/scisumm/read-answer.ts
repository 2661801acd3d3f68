import { lettersAndDigits } from '../../model/citance.ts';
import { textOf, type Paper, type Sentence, type Span } from '../../model/paper.ts';
import { hasRanges, isBrokenList, numbersIn } from './citance-cells.ts';
import { sentencesIn, type MarkedSentence } from './markup.ts';
import type { Cells } from './records.ts';

/** Where a record points in the reference paper. Null means that it is unanswered. */
type Pointing = { spans: Span[]; unresolved: number[] } | 'no-match' | null;

/** Reads one record's Reference Offset and Reference Text, and says what it had to repair. */
export type SpanReader = (cells: Cells, warn: (message: string) => void) => Pointing;

/** A quotation that shares less of its words with the sentence is more than a difference of extraction. */
const MIN_SHARED_WORDS = 0.5;

/** So is one with a smaller share of the sentence's letters, unless it is a plain excerpt. */
const MIN_QUOTED_SHARE = 0.55;

const isNa = (cell: string): boolean => /^[\s"'“”‘’\uFFFD[]*N\/?A[\s"'“”‘’\uFFFD\]]*$/i.test(cell);

export function saysNoMatch({ 'Reference Offset': offset = '', 'Reference Text': text = '' }: Cells): boolean {
  return isNa(offset) || (isNa(text) && numbersIn(offset).every((sid) => sid === 0));
}

/** Whether the records count characters, as the corpus's first version and TAC do. */
export function countsCharacters(cells: readonly Cells[]): boolean {
  const offsets = cells.map((record) => record['Reference Offset'] ?? '').filter((offset) => /\d/.test(offset));
  return offsets.filter(hasRanges).length > offsets.length / 2;
}

function differsMuch(quote: string, sentence: string): boolean {
  const words = quote.split(' ').map(lettersAndDigits).filter(Boolean).slice(0, 200);
  const letters = lettersAndDigits(sentence);
  const quoted = words.join('');
  if (quoted.length < letters.length * MIN_QUOTED_SHARE && !letters.includes(quoted)) return true;
  return words.filter((word) => letters.includes(word)).length < words.length * MIN_SHARED_WORDS;
}

/** Finds what a quotation means in a paper whose empty `<S>` elements the annotation's numbering skips. */
function reanchoring(paper: Paper): (quote: MarkedSentence) => number | null {
  const filled = paper.sentences.filter(({ start, end }) => end > start);
  if (filled.length === paper.sentences.length) return () => null;
  const byLetters = Map.groupBy(filled, (sentence) => lettersAndDigits(textOf(paper, sentence)));
  return ({ sid, text }) => {
    const matches = (text && byLetters.get(lettersAndDigits(text))) || [];
    if (sid === null || matches.some((match) => match.sid === sid)) return null;
    return (matches.find((match) => match === filled[sid]) ?? matches[0])?.sid ?? null;
  };
}

const listed = (sids: readonly number[]): string => sids.slice(0, 20).join(', ') + (sids.length > 20 ? ', …' : '');

/** The sids that a record names. Where offset and quotation disagree the offset wins, as in the official scorer. */
function namedSids(offset: string, quotes: MarkedSentence[], warn: (message: string) => void): number[] {
  const sids = numbersIn(offset);
  const quoted = new Set(quotes.flatMap(({ sid }) => sid ?? []));
  const shown = `Reference Offset "${offset.slice(0, 80)}"`;
  if (sids.length === 0) {
    if (quoted.size > 0) warn(`${shown} names no sentence. Those of Reference Text were used: ${listed([...quoted])}.`);
    else if (/[^\s[\]'"]/.test(offset)) warn(`${shown} names no sentence. The citance is left unanswered.`);
    return [...quoted];
  }
  if (isBrokenList(offset)) warn(`${shown} is not a clean list. It was read as ${listed(sids)}.`);
  if (quoted.size > 0 && (quoted.size !== sids.length || sids.some((sid) => !quoted.has(sid)))) {
    warn(
      `Reference Offset names ${listed(sids)}, but Reference Text quotes ${listed([...quoted])}. The offset was used.`,
    );
  }
  return sids;
}

/** Reads answers that name sentences by sid. Quotations are checked unless the paper is only a stand-in. */
export function sidReader(paper: Paper, { checkQuotes = true } = {}): SpanReader {
  const bySid = new Map<number | null, Sentence>(paper.sentences.map((sentence) => [sentence.sid, sentence]));
  const reanchor = reanchoring(paper);
  return (cells, warn) => {
    const { 'Reference Offset': offset = '', 'Reference Text': text = '' } = cells;
    if (saysNoMatch(cells)) {
      if (!isNa(offset) && offset) warn(`Reference Text is NA beside offset ${offset}. It was read as no match.`);
      return 'no-match';
    }
    if (isNa(text)) warn('Reference Text is NA, but Reference Offset names sentences. The offset was used.');
    const quotes = sentencesIn(text);
    const quoteOf = new Map(quotes.map((quote) => [quote.sid, quote]));
    const spans: Span[] = [];
    const unresolved: number[] = [];
    for (const named of namedSids(offset, quotes, warn)) {
      const quote = checkQuotes ? quoteOf.get(named) : undefined;
      const moved = quote ? reanchor(quote) : null;
      const sentence = bySid.get(moved ?? named);
      if (!sentence) unresolved.push(named);
      else spans.push({ start: sentence.start, end: sentence.end });
      if (moved !== null) {
        warn(`the numbering skips the paper's empty sentences. By its quoted text, ${named} was read as ${moved}.`);
      } else if (sentence && quote && differsMuch(quote.text, textOf(paper, sentence))) {
        warn(`the text quoted for sentence ${named} is not the paper's. The paper's sentence was used.`);
      }
    }
    if (unresolved.length > 0) warn(`the paper has no sentence ${listed(unresolved)}. It is kept as unresolved.`);
    return spans.length + unresolved.length > 0 ? { spans, unresolved: unresolved.sort((a, b) => a - b) } : null;
  };
}
