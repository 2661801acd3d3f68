import type { ExportChoice, ExportFormat } from '../../../app/api/corpus.ts';
import { labelQuestion } from '../../../app/formats/dataset/write-scifact.ts';
import { withoutControls } from '../../../app/formats/scisumm/escapes.ts';
import { standingsByAuthor } from '../../../app/history/heads.ts';
import { sameAnswer, type Answer } from '../../../app/model/answer.ts';
import { SCISUMM_SCHEME, TAC_SCHEME } from '../../../app/model/facets.ts';
import { chosenFor } from '../../../app/model/questions.ts';
import { sentenceSpans, sentencesOf } from '../../../app/model/spans.ts';
import type { Store } from '../../store/store.ts';
import { schemeOf } from '../project/settings.ts';
import type { ExportedTopic } from './exported-topics.ts';

interface Omission {
  what: string;
  formats: ExportFormat[];
  count: (topic: ExportedTopic, choice: ExportChoice, store: Store) => number;
}

type Body = NonNullable<NonNullable<ReturnType<ExportedTopic['revisions']['get']>>['body']>;

const TASK: ExportFormat[] = ['csv', 'corpus', 'tac'];
const ALL: ExportFormat[] = [...TASK, 'scifact'];
const WITH_DATA_SET: ExportFormat[] = [...ALL, 'dataset'];
const STANDARD_FACETS = new Set([...SCISUMM_SCHEME.facets, ...TAC_SCHEME.facets].map(({ id }) => id));

/** Counts the exported answers of which something is true. */
function answers(test: (body: Body, topic: ExportedTopic) => boolean): Omission['count'] {
  return (topic) => topic.labels.filter(({ revision }) => test(topic.revisions.get(revision)!.body!, topic)).length;
}

function isFragment(answer: Answer, { paper }: ExportedTopic): boolean {
  if (answer.kind !== 'spans') return false;
  return !sameAnswer(answer, { ...answer, spans: sentenceSpans(paper, sentencesOf(paper, answer.spans)) });
}

/** The answers, or for gold the answered citances, that went out of sight with a rejection. */
function answersToRejected({ citances, revisions }: ExportedTopic, { labels, annotator }: ExportChoice): number {
  const kept = new Set(citances.map(({ id }) => id));
  const hidden = [...revisions.values()].filter(
    ({ kind, subject, author }) =>
      !kept.has(subject) && (labels !== 'answers' || (kind === 'judgement' && author === (annotator ?? author))),
  );
  const counts = [...standingsByAuthor(hidden).values()].map((all) => all.filter(({ current }) => current.body).length);
  return counts.reduce((sum, count) => sum + (labels !== 'answers' ? Math.sign(count) : count), 0);
}

const OMISSIONS: Omission[] = [
  { what: 'answers to rejected citances', formats: WITH_DATA_SET, count: answersToRejected },
  {
    what: 'the earlier text for which some answers were given',
    formats: WITH_DATA_SET,
    count: ({ labels, doubtful }) => labels.filter(({ revision }) => doubtful.includes(revision)).length,
  },
  {
    what: "the values chosen for the project's questions",
    formats: TASK,
    count: answers(({ answer }) => !!answer.questions),
  },
  {
    what: 'facets',
    formats: ['scifact'],
    count: answers(({ answer }) => answer.kind === 'spans' && answer.facets.length > 0),
  },
  { what: 'bad citances', formats: ['scifact'], count: answers(({ answer }) => answer.kind === 'bad-citance') },
  {
    what: 'chosen values other than one label for evidence',
    formats: ['scifact'],
    count: (topic, _choice, store) => {
      const label = labelQuestion(schemeOf(store)) ?? '';
      const fits = (answer: Answer): number =>
        Number(answer.kind === 'spans' && chosenFor(answer.questions, label).length > 0);
      return topic.labels.filter(({ answer }) => Object.values(answer.questions ?? {}).flat().length > fits(answer))
        .length;
    },
  },
  { what: 'sections, sentence numbers and the context of citances', formats: ['scifact'], count: () => 1 },
  {
    what: 'summaries, which quote the papers',
    formats: ['dataset', 'release'],
    count: ({ summaries }, { text }) => (text === false ? summaries.length : 0),
  },
  { what: 'notes', formats: ALL, count: answers(({ note }) => note !== '') },
  { what: '"unsure" marks', formats: ALL, count: answers((body) => 'unsure' in body && body.unsure) },
  {
    what: 'the exact extent of spans, which are written as whole sentences',
    formats: ['csv', 'corpus', 'scifact'],
    count: answers(({ answer }, topic) => isFragment(answer, topic)),
  },
  {
    what: 'the reasons for "bad citance", which is written as NA',
    formats: TASK,
    count: answers(({ answer }) => answer.kind === 'bad-citance'),
  },
  {
    what: 'what was proposed, the time taken and earlier versions of answers',
    formats: WITH_DATA_SET,
    count: answers((body) => 'shown' in body && body.shown !== 'imported'),
  },
  {
    what: 'spans that a ruling calls also valid',
    formats: ALL,
    count: answers((body) => 'alsoValid' in body && body.alsoValid.length > 0),
  },
  {
    what: 'sentence numbers that the paper does not have',
    formats: ['tac'],
    count: answers((body) => 'unresolved' in body && !!body.unresolved),
  },
  {
    what: "the meaning of the project's own facets, which only a project with the same scheme reads back",
    formats: TASK,
    count: answers(({ answer }) => answer.kind === 'spans' && answer.facets.some((id) => !STANDARD_FACETS.has(id))),
  },
  {
    what: 'rulings, which a gold export writes',
    formats: ALL,
    count: ({ histories }, { labels }) => (labels !== 'answers' ? 0 : histories.filter(({ ruling }) => ruling).length),
  },
  {
    what: 'answers in two versions, between which their annotator has yet to choose',
    formats: WITH_DATA_SET,
    count: ({ histories }, { annotator }) =>
      histories
        .flatMap(({ judgements }) => judgements)
        .filter(({ forked, current: { author } }) => forked && author === (annotator ?? author)).length,
  },
  {
    what: 'citances without an answer',
    formats: ['csv'],
    count: ({ citances, labels }) => citances.length - new Set(labels.map(({ citance }) => citance)).size,
  },
  { what: 'the reference papers and their citing papers', formats: ['csv'], count: () => 1 },
  { what: 'summaries', formats: ['csv', 'scifact'], count: ({ summaries }) => summaries.length },
  {
    what: 'abstracts and community summaries',
    formats: ['tac'],
    count: ({ summaries }) => summaries.filter(({ kind }) => kind !== 'human').length,
  },
  {
    what: 'sentence numbers and sections of reference papers',
    formats: ['tac'],
    count: ({ paper }) => Number(paper.origin === 'corpus' || paper.sections.length > 2),
  },
  {
    what: 'authors and years of reference papers',
    formats: ['corpus', 'tac'],
    count: ({ paper }) => Number(paper.authors.length > 0 || paper.year !== ''),
  },
  {
    what: 'control characters in citances and reference papers',
    formats: ['corpus'],
    count: ({ paper, citances }) => [paper, ...citances].filter(({ text }) => withoutControls(text) !== text).length,
  },
  {
    what: 'PDFs',
    formats: ['corpus', 'tac', 'dataset', 'scifact'],
    count: ({ id }, _choice, store) => store.revisions('pdf', id).length,
  },
  {
    what: 'PDFs that the project only links to',
    formats: ['jsonl'],
    count: ({ id }, { pdfs = true }, store) =>
      store.revisions('pdf', id).filter(({ body }) => pdfs && body && !store.source(body.source)?.bytes).length,
  },
];

/** How often each omission occurs in one topic. */
export type Omitted = number[];

export function omittedFrom(store: Store, topic: ExportedTopic, choice: ExportChoice): Omitted {
  return OMISSIONS.map(({ formats, count }) => (formats.includes(choice.format) ? count(topic, choice, store) : 0));
}

/** What the topics hold that the format has no field for, each with how often it occurs. */
export function leftOut(topics: readonly Omitted[]): string[] {
  return OMISSIONS.flatMap(({ what }, at) => {
    const total = topics.reduce((sum, counts) => sum + counts[at]!, 0);
    return total > 0 ? `${what} (${total})` : [];
  });
}
