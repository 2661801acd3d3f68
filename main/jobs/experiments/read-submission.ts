import { decodeText } from '../../../app/formats/decode.ts';
import { arrivalsByTopic } from '../../../app/formats/import/by-topic.ts';
import { baseName, finderOf } from '../../../app/formats/import/layout.ts';
import { readBundle, type AnnotationFile } from '../../../app/formats/import/read-bundle.ts';
import { checkLimit } from '../../../app/formats/limits.ts';
import { answerRow, officialTable } from '../../../app/formats/scisumm/answer-sheet.ts';
import { countsCharacters } from '../../../app/formats/scisumm/read-answer.ts';
import { readSummary } from '../../../app/formats/scisumm/summary-file.ts';
import { orNoticed, Unreadable } from '../../../app/formats/unreadable.ts';
import { SYSTEM_SUMMARY, type AnswerSheet, type Submission } from '../../../app/model/answer-sheet.ts';
import type { FacetScheme } from '../../../app/model/facets.ts';
import { fromFileName } from '../../../app/model/file-name.ts';
import type { Notice } from '../../../app/model/refusal.ts';
import { bytesOf, filesIn, survey, type FoundFile } from '../corpus/input-files.ts';

export interface Wanted {
  path: string;
  side: 'gold' | 'system';
  scheme: FacetScheme;
  /** The ids that files' names are likely to hold. */
  topics: string[];
}

function textOf(file: FoundFile): string {
  checkLimit(file.name, 'textBytes', file.size);
  return decodeText(bytesOf(file)).text;
}

function sheetOf(topic: string, { file, records }: AnnotationFile, scheme: FacetScheme): AnswerSheet {
  const cells = records.map((record) => record.cells);
  if (countsCharacters(cells)) {
    const message = 'it has character offsets, not sentence ids. Give its whole topic folder, with the paper.';
    throw new Unreadable(file, `line ${records[0]!.line}`, message);
  }
  return { topic, rows: cells.map((record) => answerRow(topic, record, scheme)) };
}

/** `TOPIC.system.txt` anywhere, or any text file in a folder called Task2. A topic's first file counts. */
function systemSummaries({ path, topics }: Wanted, notices: Notice[]): Submission['summaries'] {
  const find = finderOf(topics, (id) => id);
  const isSummary = (file: FoundFile): boolean =>
    /\.system\.txt$/i.test(baseName(file)) ||
    (file.parts.at(-2)?.toLowerCase() === 'task2' && !/\.(?:md|html|pdf|json)$/i.test(baseName(file)));
  const files = Map.groupBy((orNoticed(path, [], () => filesIn(path, [])) ?? []).filter(isSummary), (file) => {
    const stem = fromFileName(baseName(file).replace(/(?:\.system)?\.txt$/i, ''));
    return find(stem) ?? find(stem.replace(/[._].*/s, '')) ?? stem;
  });
  return [...files].flatMap(([topic, [file, second]]) => {
    const message = `${topic} has several summaries. This one was scored.`;
    if (second) notices.push({ level: 'repaired', file: file!.name, place: '', message });
    const text = orNoticed(file!.name, notices, () => readSummary(textOf(file!)).text);
    return text === null ? [] : { topic, kind: SYSTEM_SUMMARY, text };
  });
}

/** Reads loose annotation files and summaries. Null for an input that has papers, which is imported instead. */
export function readSubmission(wanted: Wanted): (Submission & { notices: Notice[] }) | null {
  const { isProject, bundles, notices } = survey(wanted.path);
  const hasPapers = bundles.some(({ reference, documents, histories }) => reference[0] ?? documents[0] ?? histories[0]);
  if (isProject || hasPapers) return null;

  const readings = bundles.map((bundle) => {
    const annotations = bundle.annotations.filter((file) => !/\.system\.txt$/i.test(file.name));
    return readBundle({ ...bundle, annotations, citing: [], pdfs: [] }, bytesOf);
  });
  notices.push(...readings.flatMap((reading) => reading.notices));
  const arrivals = arrivalsByTopic(readings, wanted.topics, notices);
  const found = new Map(bundles.flatMap(({ annotations }) => annotations).map((file) => [file.name, file]));

  const sheets = arrivals.flatMap(([topic, { annotations }]) =>
    annotations.flatMap((annotation) => {
      const { file } = annotation;
      const sheet = orNoticed(file, notices, () => sheetOf(topic, annotation, wanted.scheme));
      if (!sheet || !/\.[ct]sv$/i.test(file)) return sheet ?? [];
      const table = officialTable(textOf(found.get(file)!));
      const message =
        'the official scorer would crash on it, for want of commas or of a column. Its official figures are those of the file once repaired.';
      if (!table) notices.push({ level: 'repaired', file, place: '', message });
      return { ...sheet, table };
    }),
  );
  const summaries =
    wanted.side === 'system'
      ? systemSummaries(wanted, notices)
      : arrivals.flatMap(([topic, own]) =>
          own.summaries.map(({ kind, summary }) => ({ topic, kind, text: summary.text })),
        );
  return { sheets, summaries, notices };
}
