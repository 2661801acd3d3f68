import { toFileName } from '../../model/file-name.ts';
import { annotatorName } from '../../model/identity.ts';
import type { Paper } from '../../model/paper.ts';
import type { ReferenceSummary } from '../../model/summary.ts';
import { distinctNames } from '../distinct-names.ts';
import { pipeAnswerCells, UNANSWERED } from './answer-cells.ts';
import { pipeCitanceCells, pipeValue } from './citance-cells.ts';
import { writePaperXml } from './paper-xml.ts';
import { pipeRecord } from './pipe-records.ts';
import { writeSummary } from './summary-file.ts';
import type { AnsweredTopic } from './task1.ts';

export interface WholeTopic extends AnsweredTopic {
  citing: readonly Paper[];
  summaries: readonly ReferenceSummary[];
}

const UNNAMED = annotatorName('');

/** A record for each answer, and one with empty answer fields for a citance that has none. */
function annotationFile({ paper, citances, labels }: AnsweredTopic): string {
  const answers = Map.groupBy(labels, ({ citance }) => citance);
  const records = citances.flatMap((citance) => {
    const given = answers.get(citance.id)?.map((label) => ({
      ...pipeAnswerCells(paper, label),
      Annotator: label.annotator === UNNAMED ? '' : pipeValue(label.annotator),
    }));
    const listed = pipeCitanceCells(citance);
    return (given ?? [{ ...UNANSWERED, Annotator: '' }]).map((cells) => pipeRecord({ ...listed, ...cells }));
  });
  return records.join('\n');
}

/** A topic as the corpus lays it out, by path within the topic's folder. */
export function topicFolder(topic: WholeTopic): Map<string, string> {
  const id = toFileName(topic.id);
  const [citingName, summaryName] = [distinctNames(), distinctNames()];
  const files = new Map([
    [`Reference_XML/${id}.xml`, writePaperXml(topic.paper)],
    [`annotation/${id}.annv3.txt`, annotationFile(topic)],
  ]);
  for (const paper of topic.citing)
    files.set(`Citance_XML/${citingName(toFileName(paper.work))}.xml`, writePaperXml(paper));
  const names = new Map<string, string>();
  for (const { kind, author, ...summary } of topic.summaries) {
    if (!names.has(author)) names.set(author, summaryName(author === UNNAMED ? id : `${id}_${toFileName(author)}`));
    files.set(`summary/${names.get(author)}.${toFileName(kind)}.txt`, writeSummary(summary));
  }
  return files;
}
