import type { Paper, Span } from './paper.ts';

type Sentences = Pick<Paper, 'sentences'>;

/** The same characters as a sorted list without overlaps. Spans that only touch stay apart. */
export function mergeSpans(spans: readonly Span[]): Span[] {
  const merged: Span[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    const last = merged.at(-1);
    if (last && (start < last.end || start === last.start)) last.end = Math.max(last.end, end);
    else merged.push({ start, end });
  }
  return merged;
}

export function overlaps(a: Span, b: Span): boolean {
  return (a.start < b.end && b.start < a.end) || a.start === b.start;
}

/** The index of the first sentence that ends at or after the offset. */
function firstReaching({ sentences }: Sentences, offset: number): number {
  let low = 0;
  let high = sentences.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sentences[middle]!.end < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Indexes of the sentences that the spans touch, in order. A fragment counts as its sentence. */
export function sentencesOf(paper: Sentences, spans: readonly Span[]): number[] {
  const touched = new Set<number>();
  for (const span of spans) {
    for (let index = firstReaching(paper, span.start); index < paper.sentences.length; index++) {
      const sentence = paper.sentences[index]!;
      if (sentence.start > span.end) break;
      if (overlaps(sentence, span)) touched.add(index);
    }
  }
  return [...touched].sort((a, b) => a - b);
}

export function sidsOf(paper: Sentences, spans: readonly Span[]): number[] {
  return sentencesOf(paper, spans).flatMap((index) => paper.sentences[index]?.sid ?? []);
}

/** One span for each sentence with one of these indexes. */
export function sentenceSpans(paper: Sentences, indexes: readonly number[]): Span[] {
  return mergeSpans(indexes.flatMap((index) => paper.sentences[index] ?? []));
}

/** Runs of adjacent sentence indexes, which the corpus's rules count as one span each. */
export function adjacentRuns(indexes: readonly number[]): number[][] {
  const runs: number[][] = [];
  for (const index of indexes) {
    const last = runs.at(-1);
    if (last?.at(-1) === index - 1) last.push(index);
    else runs.push([index]);
  }
  return runs;
}
