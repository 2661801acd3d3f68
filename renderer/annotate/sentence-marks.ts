import type { Listed } from '../../app/model/candidate.ts';
import { textOf, type Paper, type Span } from '../../app/model/paper.ts';
import { sentencesOf } from '../../app/model/spans.ts';
import { claimDrift } from '../../app/summaries/claim-drift.ts';

/** How one sentence of the reference paper is marked. */
export interface SentenceMarks {
  picked?: boolean;
  /** Only some of its words are picked. */
  partly?: { whole: Span; fragments: Span[] };
  proposed?: boolean;
  /** Its place among the candidates, from 1. */
  rank?: number;
  /** Stretches of it to set off, by the class that does so. Offsets are into the paper's text. */
  stretches: Partial<Record<'fragment' | 'match' | 'hedge' | 'hit', Span[]>>;
}

interface Marked {
  paper: Paper;
  citance: string;
  spans: Span[];
  /** The candidates on the screen. */
  listed: Listed[];
  proposed: number[];
  hits: Span[];
  showDrift: boolean;
}

/** Only the sentences that have a mark, so that a change costs the same in a paper of any length. */
export function sentenceMarks({
  paper,
  citance,
  spans,
  listed,
  proposed,
  hits,
  showDrift,
}: Marked): Map<number, SentenceMarks> {
  const marks = new Map<number, SentenceMarks>();
  const of = (index: number): SentenceMarks => marks.get(index) ?? marks.set(index, { stretches: {} }).get(index)!;

  for (const [place, { sentence, matches }] of listed.entries()) {
    Object.assign(of(sentence), { rank: place + 1, proposed: proposed.includes(sentence) });
    of(sentence).stretches.match = matches;
  }
  for (const index of sentencesOf(paper, spans)) {
    const sentence = paper.sentences[index]!;
    const mark = Object.assign(of(index), { picked: true });
    if (!spans.some(({ start, end }) => start <= sentence.start && end >= sentence.end)) {
      mark.partly = { whole: sentence, fragments: spans };
      mark.stretches.fragment = spans;
    }
    const hedges = showDrift ? claimDrift(citance, textOf(paper, sentence)) : null;
    mark.stretches.hedge = hedges?.map(({ start, end }) => ({
      start: sentence.start + start,
      end: sentence.start + end,
    }));
  }
  for (const hit of hits) for (const index of sentencesOf(paper, [hit])) (of(index).stretches.hit ??= []).push(hit);
  return marks;
}

/** Cuts a span wherever a stretch begins or ends, and names the stretches that cover each piece. */
export function pieces(whole: Span, stretches: Partial<Record<string, Span[]>>): (Span & { classes: string[] })[] {
  const layers = Object.entries(stretches).map(([name, spans]) => ({ name, spans: spans ?? [] }));
  const edges = layers.flatMap(({ spans }) => spans.flatMap(({ start, end }) => [start, end]));
  const cuts = [...new Set([whole.start, ...edges.filter((edge) => edge > whole.start && edge < whole.end)])].sort(
    (a, b) => a - b,
  );
  return cuts.map((start, index) => ({
    start,
    end: cuts[index + 1] ?? whole.end,
    classes: layers
      .filter(({ spans }) => spans.some((span) => span.start <= start && start < span.end))
      .map(({ name }) => name),
  }));
}
