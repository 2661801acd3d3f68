// Every line has the same keys, each of one type, because Arrow refuses a column whose type changes.
import { depthOf, provenanceOf } from '../../model/agreement.ts';
import type { Answer, Judgement, Ruling } from '../../model/answer.ts';
import { citanceNumber, publicId, type Citance } from '../../model/citance.ts';
import type { FacetScheme } from '../../model/facets.ts';
import { headingOf } from '../../model/heading.ts';
import { textOf, type Paper } from '../../model/paper.ts';
import { writtenChoices } from '../../model/questions.ts';
import { sidsOf } from '../../model/spans.ts';
import type { ReferenceSummary } from '../../model/summary.ts';
import type { GoldBasis } from '../../model/topic.ts';
import { digestOf } from '../jsonl/textless.ts';
import { fragmentsOf } from './fragments.ts';

export interface WrittenCitance {
  citance: Citance;
  before: string;
  after: string;
  answers: { author: string; body: Judgement }[];
  gold: { author: string; body: Judgement | Ruling; basis: GoldBasis } | null;
}

export function paperLine(paper: Paper, summaries: readonly ReferenceSummary[], withText: boolean): object {
  const { work, title, authors, year, doi, pmid, arxiv, license, origin, sections, sentences } = paper;
  const headings = sections.map((one) => (one.kind === 'abstract' || one.title || one.number ? headingOf(one) : ''));
  const sizes = Map.groupBy(sentences, ({ section }) => section);
  return {
    ...{ id: work, title, authors, year: Number(/\d{4}/.exec(year)?.[0]) || null },
    ...{ doi: doi ?? null, pmid: pmid ?? null, arxiv: arxiv ?? null, license: license ?? null, origin },
    sentences: sentences.map((sentence) => {
      const { sid, ssid, start, end, section, table = null, unsure = false } = sentence;
      const text = textOf(paper, sentence);
      return {
        sid,
        ...(withText ? { text } : { digest: digestOf(text), start, end }),
        section: headings[section],
        ssid,
        table,
        unsure,
      };
    }),
    sections: sections.map((section, index) => ({ ...section, sentences: sizes.get(index)?.length ?? 0 })),
    summaries: (withText ? summaries : []).map(({ kind, author, text, sids = null }) => ({ kind, author, text, sids })),
  };
}

function answerFields(paper: Paper, answer: Answer, { questions }: FacetScheme): object {
  const { spans = [], facets = [] } = answer.kind === 'spans' ? answer : {};
  return {
    answer: answer.kind,
    sids: sidsOf(paper, spans),
    facets,
    questions: writtenChoices(questions, answer.questions),
    fragments: fragmentsOf(paper, spans),
    reason: answer.kind === 'bad-citance' ? answer.reason : '',
  };
}

export function citanceLine(paper: Paper, written: WrittenCitance, split: string, scheme: FacetScheme): object {
  const { citance, before, after, answers, gold } = written;
  const { citing, text, marker } = citance;
  const ruled = gold && 'alsoValid' in gold.body ? gold.body : null;
  return {
    ...{
      id: publicId(citance),
      topic: paper.work,
      number: citanceNumber(citance),
      citing,
      text,
      marker,
      before,
      after,
      split,
    },
    answers: answers.map(({ author, body }) => ({
      annotator: author,
      ...answerFields(paper, body.answer, scheme),
      ...{ unresolved: body.unresolved ?? [], unsure: body.unsure, note: body.note, mode: provenanceOf(body) },
      ...{ depth: depthOf(body), reuse: body.reuse ?? null },
    })),
    gold: gold && {
      annotator: ruled ? gold.author : null,
      ...answerFields(paper, gold.body.answer, scheme),
      unresolved: ('unresolved' in gold.body && gold.body.unresolved) || [],
      ...{ alsoValid: sidsOf(paper, ruled?.alsoValid ?? []), note: ruled?.note ?? '', basis: gold.basis },
    },
  };
}
