import { textOf, type Paper, type Span } from '../../model/paper.ts';
import { mergeSpans, overlaps, sentencesOf } from '../../model/spans.ts';
import type { Fragment } from './data-set.ts';

const codePoints = (text: string): number => [...text].length;

/** The parts of those sentences that the spans do not cover whole. */
export function fragmentsOf(paper: Paper, spans: readonly Span[]): Fragment[] {
  return sentencesOf(paper, spans).flatMap((index) => {
    const { sid, start, end } = paper.sentences[index]!;
    const within = spans.filter((span) => overlaps(span, { start, end }));
    if (sid === null || within.some((span) => span.start <= start && span.end >= end)) return [];
    const offset = (at: number): number => codePoints(paper.text.slice(start, Math.min(Math.max(at, start), end)));
    return within.map((span) => ({ sid, start: offset(span.start), end: offset(span.end) }));
  });
}

/** Makes the spans of answers in one paper. */
export function spanMaker(paper: Paper): (sids: readonly number[], fragments?: readonly Fragment[]) => Span[] {
  const bySid = new Map(paper.sentences.map((sentence) => [sentence.sid, sentence]));
  return (sids, fragments = []) =>
    mergeSpans(
      sids.flatMap((sid) => {
        const sentence = bySid.get(sid)!;
        const offset = (at: number): number =>
          sentence.start + [...textOf(paper, sentence)].slice(0, at).join('').length;
        const parts = fragments
          .filter((fragment) => fragment.sid === sid)
          .map(({ start, end }) => ({ start: offset(start), end: offset(end) }))
          .filter(({ start, end }) => start < end);
        return parts.length > 0 ? parts : sentence;
      }),
    );
}
