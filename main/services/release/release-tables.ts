import { outlineOf } from '../../../app/evaluation/agreement/items.ts';
import { writeTable, type Cell } from '../../../app/formats/csv/write-table.ts';
import { citanceHistories, goldBasis, labelsFor } from '../../../app/history/labels.ts';
import { depthOf, provenanceOf } from '../../../app/model/agreement.ts';
import type { Answer } from '../../../app/model/answer.ts';
import { byText } from '../../../app/model/identity.ts';
import type { Paper } from '../../../app/model/paper.ts';
import { chosenFor, type Question } from '../../../app/model/questions.ts';
import { sidsOf } from '../../../app/model/spans.ts';
import type { Topic } from '../../../app/model/topic.ts';

const PLACE = ['Topic', 'Citance Id', 'Citance Number', 'Citing Article'];

function placeCells({ id, citances }: Topic, index: number): Cell[] {
  const citance = citances[index]!;
  return [id, citance.id, citance.listing.number, citance.citing];
}

function answerCells({ paper }: Topic, answer: Answer | undefined): Cell[] {
  if (!answer) return ['', ''];
  const { kind, sids, facets } = outlineOf(paper, answer);
  return [kind === 'spans' ? sids.join(' ') : kind, facets.join(' ')];
}

const questionColumns = (questions: Question[]): string[] => questions.map(({ id }) => `Question ${id}`);

function questionCells(questions: Question[], answer: Answer | undefined): Cell[] {
  return questions.map(({ id }) => chosenFor(answer?.questions, id).join(' '));
}

/** What Task 1 files have no column for: what is still open, also valid sentences, and adjudicators' reasons. */
export function citanceTable(topics: readonly Topic[], questions: Question[]): string {
  const rows = topics.flatMap((topic) => {
    const gold = new Map(labelsFor(topic, { use: 'gold' }).map(({ citance, answer }) => [citance, answer]));
    return citanceHistories(topic).map((history, index) => {
      const { citance, ruling } = history;
      const ruled = ruling?.forked ? null : ruling?.current.body;
      const alsoValid = sidsOf(topic.paper, ruled?.alsoValid ?? []).join(' ');
      const { text } = topic.citances[index]!;
      return [
        ...placeCells(topic, index),
        text,
        goldBasis(history),
        ...answerCells(topic, gold.get(citance)),
        alsoValid,
        ruled?.note ?? '',
        ...questionCells(questions, gold.get(citance)),
      ];
    });
  });
  return writeTable([
    [...PLACE, 'Citation Text', 'Status', 'Sentences', 'Facets', 'Also Valid', 'Reason', ...questionColumns(questions)],
    ...rows,
  ]);
}

/** How each answer came about. */
export function answerTable(topics: readonly Topic[], questions: Question[]): string {
  const rows = topics.flatMap((topic) =>
    citanceHistories(topic).flatMap(({ judgements }, index) =>
      judgements.flatMap(({ current: { author, body }, forked }) => {
        if (!body || forked) return [];
        const proposal =
          typeof body.shown === 'string'
            ? ['', '']
            : [
                body.shown.method === 'outside' ? `outside: ${body.shown.model}` : body.shown.method,
                body.shown.proposed.join(' '),
              ];
        const given = [...answerCells(topic, body.answer), ...proposal, ...answerCells(topic, body.beforeReveal)];
        return [
          [
            ...placeCells(topic, index),
            author,
            provenanceOf(body),
            ...given,
            body.unsure ? 'yes' : 'no',
            body.note,
            body.givenFor ?? '',
            depthOf(body) ?? '',
            body.reuse ?? '',
            ...questionCells(questions, body.answer),
          ],
        ];
      }),
    ),
  );
  const columns = ['Sentences', 'Facets', 'Method', 'Proposed', 'Sentences Before Reveal', 'Facets Before Reveal'];
  return writeTable([
    [
      ...PLACE,
      'Annotator',
      'Mode',
      ...columns,
      'Unsure',
      'Note',
      'Given For Earlier Text',
      'Depth',
      'Reuse',
      ...questionColumns(questions),
    ],
    ...rows,
  ]);
}

export function paperTable(papers: readonly Paper[], topics: readonly Topic[]): string {
  const cited = new Set(topics.map(({ paper }) => paper.id));
  const rows = papers
    .toSorted((a, b) => byText(a.work, b.work))
    .map(({ id, work, title, authors, year, doi = '', pmid = '', arxiv = '', license = 'unknown' }) => [
      work,
      cited.has(id) ? 'cited' : 'citing',
      title,
      authors.join('; '),
      year,
      doi,
      pmid,
      arxiv,
      license,
      id,
    ]);
  return writeTable([
    ['Paper', 'Role', 'Title', 'Authors', 'Year', 'DOI', 'PMID', 'arXiv', 'Licence', 'Digest'],
    ...rows,
  ]);
}
