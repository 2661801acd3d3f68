import { type LineId } from '../../model/summary.ts';
import { countWords, oneLine, type Line } from '../../summaries/lines.ts';
import type { AnalysedTopic } from '../../text/analysis.ts';
import { cached } from '../../text/cached.ts';
import { sentenceTexts } from '../../text/sentences.ts';
import type { SummaryInput } from './summarizer.ts';

/** A sentence that a summary may hold. */
export interface Candidate extends Line {
  words: number;
  /** Its place in a summary: the paper's sentences in order, and then those of the citances. */
  place: number;
  /** It reads as a sentence, not as a scrap, a formula or a table. */
  prose: boolean;
}

const FEWEST_WORDS = 3;
/** A "sentence" that is longer is a table, or several run together. */
export const MOST_SENTENCE_WORDS = 80;
/** With less than this share of the limit left, only scraps would still fit. */
const SLACK = 0.04;

export function letterShare(text: string): number {
  return text.replace(/\P{L}+/gu, '').length / (text.length || 1);
}

function candidate(id: LineId, written: string, place: number): Candidate {
  const text = oneLine(written);
  const words = countWords(text);
  return { id, text, words, place, prose: words >= FEWEST_WORDS && letterShare(text) >= 0.5 };
}

export const paperCandidates = cached(({ sentences }: AnalysedTopic): Candidate[] =>
  sentences.map(({ text }, index) => candidate(index, text, index)),
);

export const citanceCandidates = cached(({ sentences, citances }: AnalysedTopic): Candidate[] => {
  let place = sentences.length;
  return citances.flatMap(({ source, text }) =>
    sentenceTexts(text).map((sentence, index) => candidate(`${source.id}:${index}`, sentence, place++)),
  );
});

export function candidateOf(topic: AnalysedTopic, id: LineId): Candidate | undefined {
  return typeof id === 'number' ? paperCandidates(topic)[id] : citanceCandidates(topic).find((one) => one.id === id);
}

/** A summary in the making. It alone keeps the word limit, the pins and the removals, for every method. */
export interface Draft {
  /** What it holds so far, pins included. */
  held: ReadonlySet<Candidate>;
  /** The annotator has not removed it, and it is neither blank nor a repeat. */
  allows(line: Candidate): boolean;
  fits(line: Candidate): boolean;
  /** It is allowed, fits and is prose, and the summary is not yet full. */
  wants(line: Candidate): boolean;
  take(line: Candidate): void;
  /** Takes each of these that it wants. */
  fill(lines: Iterable<Candidate>): void;
}

/**
 * Lets `choose` fill a draft. A pin's words are set aside from the start, but the method still meets it in its own
 * turn, so that pinning a sentence which the method chose leaves the rest as it was.
 */
export function drafted(topic: AnalysedTopic, input: SummaryInput, choose: (draft: Draft) => void): Line[] {
  const removed = new Set(input.removed);
  const held = new Set<Candidate>();
  const chosenTexts = new Set<string>();
  let heldWords = 0;
  let chosenWords = 0;

  function hold(line: Candidate): void {
    if (!held.has(line)) heldWords += line.words;
    held.add(line);
  }
  const draft: Draft = {
    held,
    allows: (line) => line.words > 0 && !removed.has(line.id) && !chosenTexts.has(line.text),
    fits: (line) => held.has(line) || heldWords + line.words <= input.words,
    wants: (line) => line.prose && chosenWords < (1 - SLACK) * input.words && draft.fits(line) && draft.allows(line),
    take(line) {
      hold(line);
      chosenTexts.add(line.text);
      chosenWords += line.words;
    },
    fill(lines) {
      for (const line of lines) if (draft.wants(line)) draft.take(line);
    },
  };

  for (const id of input.pinned ?? []) {
    const line = candidateOf(topic, id);
    if (line && line.words > 0 && draft.fits(line)) hold(line);
  }
  choose(draft);
  // A tiny limit, or a script without spaces: whatever fits is better than nothing.
  if (held.size === 0)
    for (const line of paperCandidates(topic)) if (draft.allows(line) && draft.fits(line)) draft.take(line);
  return [...held].sort((a, b) => a.place - b.place).map(({ id, text }) => ({ id, text }));
}

/** Takes the best of each group in turn, passing over what the draft does not want. Each group is best first. */
export function takeInTurns(draft: Draft, groups: readonly (readonly Candidate[])[]): void {
  let open = groups;
  while (open.length > 0) {
    open = open.flatMap((group) => {
      const next = group.findIndex((line) => draft.wants(line));
      if (next < 0) return [];
      draft.take(group[next]!);
      return [group.slice(next + 1)];
    });
  }
}
