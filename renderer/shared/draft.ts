import { sameAnswer, type Answer, type Judgement } from '../../app/model/answer.ts';
import type { Facet, FacetScheme } from '../../app/model/facets.ts';
import type { Paper, Span } from '../../app/model/paper.ts';
import { openQuestion, QUESTION_KEY, type Choices } from '../../app/model/questions.ts';
import { adjacentRuns, mergeSpans, overlaps, sentencesOf } from '../../app/model/spans.ts';

/** An answer in the making. */
export interface Draft {
  kind: Answer['kind'];
  /** The edition that the spans point into. */
  paper: string;
  spans: Span[];
  /** Empty until the annotator chooses; meanwhile the proposed facet stands in. */
  facets: Facet[];
  questions?: Choices;
  reason: string;
  unsure: boolean;
  note: string;
  /** The answer to a similar citance that it started from. */
  copied?: Answer;
}

export function draftOf(judgement: Judgement | null, paper: Paper): Draft {
  const { answer, unsure = false, note = '' } = judgement ?? {};
  return { kind: 'spans', paper: paper.id, spans: [], facets: [], reason: '', ...answer, unsure, note };
}

export function answerOf({ kind, paper, spans, facets, reason, questions }: Draft): Answer {
  if (kind === 'spans') return { kind, paper, spans, facets, questions };
  return kind === 'no-match' ? { kind, questions } : { kind, reason };
}

/** Why a draft or a verdict that has its spans, or needs none, is no answer yet. */
export function lacking(draft: Draft, { facets, questions }: FacetScheme): string | null {
  if (draft.kind === 'spans' && draft.facets.length === 0 && facets.length > 0) return 'Choose a facet first.';
  const open = openQuestion(questions, draft);
  return open ? `Answer ${open.label} first: press ${QUESTION_KEY}.` : null;
}

export function sameDraft(a: Draft, b: Draft): boolean {
  return sameAnswer(answerOf(a), answerOf(b)) && a.reason === b.reason && a.unsure === b.unsure && a.note === b.note;
}

/** Picking turns "no match" and "bad citance" back into an answer with spans. */
export function withSpans(draft: Draft, spans: Span[]): Draft {
  return { ...draft, kind: 'spans', spans: mergeSpans(spans.map(({ start, end }) => ({ start, end }))) };
}

export function isPicked({ spans }: Draft, sentence: Span): boolean {
  return spans.some((span) => overlaps(span, sentence));
}

/** Unpicking a sentence also drops the fragments in it, and keeps the parts of a longer span that lie outside it. */
export function toggled(draft: Draft, sentence: Span): Draft {
  if (!isPicked(draft, sentence)) return withSpans(draft, [...draft.spans, sentence]);
  const outside = draft.spans.flatMap((span) =>
    overlaps(span, sentence)
      ? [
          { start: span.start, end: sentence.start - 1 },
          { start: sentence.end + 1, end: span.end },
        ].filter(({ start, end }) => start < end)
      : span,
  );
  return withSpans(draft, outside);
}

/** A fragment of a sentence that was picked whole narrows the pick. */
export function withFragments(draft: Draft, paper: Paper, fragments: Span[]): Draft {
  const touched = sentencesOf(paper, fragments).map((index) => paper.sentences[index]!);
  const isWhole = (span: Span): boolean => touched.some(({ start, end }) => span.start === start && span.end === end);
  return withSpans(draft, [...draft.spans.filter((span) => !isWhole(span)), ...fragments]);
}

/** The sentence that stands for the whole paper: its title or, where the file has none, the first with a number. */
export function titleIndex({ sentences, sections }: Paper): number {
  const title = sentences.findIndex(({ sid, section }) => sid !== null && sections[section]?.kind === 'title');
  return title >= 0 ? title : sentences.findIndex(({ sid }) => sid !== null);
}

/** Where the picks go against CL-SciSumm's annotation rules. These warn, and never block. */
export function ruleWarnings(paper: Paper, spans: Span[]): string[] {
  const picked = sentencesOf(paper, spans);
  const inAbstract = (index: number): boolean => paper.sections[paper.sentences[index]!.section]?.kind === 'abstract';
  return [
    adjacentRuns(picked).length > 3 && 'Over three spans',
    picked.length > 5 && 'Over five sentences',
    picked.length > 0 && picked.every(inAbstract) && 'Abstract only',
  ].filter((warning) => warning !== false);
}
