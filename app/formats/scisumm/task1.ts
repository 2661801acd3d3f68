import type { Answer } from '../../model/answer.ts';
import type { Citance } from '../../model/citance.ts';
import { toFileName } from '../../model/file-name.ts';
import { byText } from '../../model/identity.ts';
import type { Paper } from '../../model/paper.ts';
import type { Label } from '../../model/topic.ts';
import { writeTable } from '../csv/write-table.ts';
import { distinctNames } from '../distinct-names.ts';
import { csvAnswerCells, type Given } from './answer-cells.ts';
import { csvCitanceCells } from './citance-cells.ts';
import type { Field } from './records.ts';

const HEADER: Field[] = [
  'Citance Number',
  'Reference Article',
  'Citing Article',
  'Citation Marker Offset',
  'Citation Marker',
  'Citation Offset',
  'Citation Text',
  'Citation Text Clean',
  'Reference Offset',
  'Reference Text',
  'Discourse Facet',
];

interface Listed {
  id: string;
  paper: Paper;
  citances: readonly Citance[];
}

export interface AnsweredTopic extends Listed {
  labels: readonly (Given & Pick<Label, 'citance' | 'annotator'>)[];
  /** The citances in the order and with the numbers of an annotator's own file, where they had one. */
  listedBy?: (annotator: string) => readonly Citance[];
}

function task1Table(paper: Paper, rows: (readonly [Citance, Given])[]): string {
  const records = rows.map(([citance, given]) => ({ ...csvCitanceCells(citance), ...csvAnswerCells(paper, given) }));
  return writeTable([HEADER, ...records.map((cells) => HEADER.map((field) => cells[field] ?? ''))]);
}

/** A system's run: `Task1/TOPIC.csv` with a row for every citance. One without an answer gets NA. */
export function runFiles(
  topics: readonly (Listed & { answers: ReadonlyMap<string, Answer> })[],
  distinct = distinctNames(),
): Map<string, string> {
  return new Map(
    topics.map(({ id, paper, citances, answers }) => [
      `Task1/${distinct(toFileName(id))}.csv`,
      task1Table(
        paper,
        citances.map((citance) => [citance, { answer: answers.get(citance.id) ?? { kind: 'no-match' } }]),
      ),
    ]),
  );
}

/** Each annotator's answers in reading order, annotators in the order of their names. */
export function answersByAnnotator(topic: AnsweredTopic): [string, (readonly [Citance, Given])[]][] {
  const groups = [...Map.groupBy(topic.labels, ({ annotator }) => annotator)].sort(([a], [b]) => byText(a, b));
  return groups.map(([annotator, labels]) => {
    const given = new Map(labels.map((label) => [label.citance, label]));
    const citances = (topic.listedBy?.(annotator) ?? topic.citances).filter(({ id }) => given.has(id));
    return [annotator, citances.map((citance) => [citance, given.get(citance.id)!] as const)];
  });
}

/** Gold data: `Task1/TOPIC_annotator.csv` with the rows that the annotator answered. */
export function answerFiles(topics: readonly AnsweredTopic[], distinct = distinctNames()): Map<string, string> {
  return new Map(
    topics.flatMap((topic) =>
      answersByAnnotator(topic).map(([annotator, rows]) => [
        `Task1/${distinct(`${toFileName(topic.id)}_${toFileName(annotator)}`)}.csv`,
        task1Table(topic.paper, rows),
      ]),
    ),
  );
}
