import type { FacetScheme } from '../../model/facets.ts';
import { textOf } from '../../model/paper.ts';
import { writtenChoices } from '../../model/questions.ts';
import type { Revision } from '../../model/revision.ts';
import { sidsOf } from '../../model/spans.ts';
import type { LabelledTopic } from '../../model/topic.ts';
import { jsonLine } from './history.ts';

/** One self-contained line for each label, for scripts and notebooks. `revisions` are those that the labels name. */
export function answerLines(
  { id, paper, citances, labels }: Omit<LabelledTopic, 'summaries'>,
  revisions: ReadonlyMap<string, Revision<'judgement' | 'ruling'>>,
  { questions }: FacetScheme,
): string {
  const listed = new Map(citances.map((citance) => [citance.id, citance]));
  const lines = labels.map(({ citance, annotator, answer, source, revision }) => {
    const { citing, text, marker, listing } = listed.get(citance)!;
    const body = revisions.get(revision)?.body;
    const spans = answer.kind === 'spans' ? answer.spans : [];
    return {
      topic: id,
      citance,
      number: listing.number,
      citing,
      marker,
      text,
      annotator,
      source,
      answer: answer.kind,
      sids: sidsOf(paper, spans),
      quotes: spans.map((span) => textOf(paper, span)),
      facets: answer.kind === 'spans' ? answer.facets : [],
      questions: writtenChoices(questions, answer.questions),
      reason: answer.kind === 'bad-citance' ? answer.reason : '',
      unsure: !!body && 'unsure' in body && body.unsure,
      note: body?.note ?? '',
      givenFor: body?.givenFor ?? text,
    };
  });
  return lines.map(jsonLine).join('');
}
