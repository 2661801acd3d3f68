import search from 'approx-string-match';
import { textOf, type Paper, type Span } from '../model/paper.ts';
import { mergeSpans, sentencesOf } from '../model/spans.ts';

/** The share of a quotation's characters that may differ before it counts as gone. */
const MAX_ERROR_SHARE = 0.3;

/** Sentences are a line each, so splitting or joining them swaps spaces and line ends, and nothing else. */
const unbroken = (text: string): string => text.replaceAll('\n', ' ');

/**
 * Finds spans of one edition in another, by quotation; the match nearest to the old place wins.
 * It is not `exact` if wording changed, a span is gone, or a span now touches other sentences than it did.
 */
export function carryOver(spans: readonly Span[], from: Paper, to: Paper): { spans: Span[]; exact: boolean } {
  const text = unbroken(to.text);
  let exact = true;
  const carried = spans.flatMap((span) => {
    const quote = unbroken(textOf(from, span));
    const [match] = search(text, quote, Math.floor(quote.length * MAX_ERROR_SHARE)).sort(
      (a, b) => Math.abs(a.start - span.start) - Math.abs(b.start - span.start),
    );
    const pieces = sentencesOf(to, match ? [match] : []).map((index) => {
      const sentence = to.sentences[index]!;
      return { start: Math.max(sentence.start, match!.start), end: Math.min(sentence.end, match!.end) };
    });
    exact &&= match?.errors === 0 && wording(from, [span]) === wording(to, pieces);
    return pieces;
  });
  return { spans: mergeSpans(carried), exact };
}

/** The whole sentences that spans touch, which is what a sentence-based export gives. */
function wording(paper: Paper, spans: readonly Span[]): string {
  return sentencesOf(paper, spans)
    .map((index) => textOf(paper, paper.sentences[index]!))
    .join(' ');
}
