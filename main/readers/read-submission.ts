import { RANKINGS_FILE, readRankings, startsAsRankings } from '../../app/formats/dataset/rankings.ts';
import { decodeText, encodingNotices, type Decoded } from '../../app/formats/decode.ts';
import { arrivalsByTopic } from '../../app/formats/import/by-topic.ts';
import { baseName, finderOf } from '../../app/formats/import/layout.ts';
import { readBundle, type AnnotationFile, type Reading } from '../../app/formats/import/read-bundle.ts';
import { isOfDataSet } from '../../app/formats/import/read-data-set.ts';
import { isHistory } from '../../app/formats/jsonl/history.ts';
import { checkLimit } from '../../app/formats/limits.ts';
import { answerRow, officialTable } from '../../app/formats/scisumm/answer-sheet.ts';
import { countsCharacters } from '../../app/formats/scisumm/read-answer.ts';
import { readSummary } from '../../app/formats/scisumm/summary-file.ts';
import { ahead, orNoticed, Unreadable } from '../../app/formats/unreadable.ts';
import { SYSTEM_SUMMARY, type AnswerSheet, type Submission } from '../../app/model/answer-sheet.ts';
import type { FacetScheme } from '../../app/model/facets.ts';
import { fromFileName } from '../../app/model/file-name.ts';
import type { Notice } from '../../app/model/refusal.ts';
import { filesIn, survey, type FoundFile } from './input-files.ts';
import { bytesOf, loadBundle } from './load-files.ts';

export interface Wanted {
  path: string;
  side: 'gold' | 'system';
  scheme: FacetScheme;
  /** The ids that files' names are likely to hold. */
  topics: string[];
}

async function textOf(file: FoundFile): Promise<Decoded> {
  checkLimit(file.name, 'textBytes', file.size);
  return decodeText(await bytesOf(file));
}

function sheetOf(topic: string, { file, records }: AnnotationFile, scheme: FacetScheme): AnswerSheet {
  const cells = records.map((record) => record.cells);
  if (countsCharacters(cells)) {
    const message = 'it has character offsets, not sentence ids. Give its whole topic folder, with the paper.';
    throw new Unreadable(file, `line ${records[0]!.line}`, message);
  }
  return {
    topic,
    rows: records.map(({ cells: own, line }) => ({ ...answerRow(topic, own, scheme), place: `line ${line}` })),
  };
}

/** `TOPIC.system.txt` anywhere, or any text file in a folder called Task2. A topic's first file counts. */
async function systemSummaries({ path, topics }: Wanted, notices: Notice[]): Promise<Submission['summaries']> {
  const find = finderOf(topics, (id) => id);
  const isSummary = (file: FoundFile): boolean =>
    /\.system\.txt$/i.test(baseName(file)) ||
    (file.parts.at(-2)?.toLowerCase() === 'task2' && !/\.(?:md|html|pdf|json)$/i.test(baseName(file)));
  const files = Map.groupBy((await filesIn(path, [])).filter(isSummary), (file) => {
    const stem = fromFileName(baseName(file).replace(/(?:\.system)?\.txt$/i, ''));
    return find(stem) ?? find(stem.replace(/[._].*/s, '')) ?? stem;
  });
  const summaries: Submission['summaries'] = [];
  for (const [topic, [file, second]] of files) {
    const message = `${topic} has several summaries. This one was scored.`;
    if (second) notices.push({ level: 'repaired', file: file!.name, place: '', message });
    const decoded = orNoticed(file!.name, notices, await ahead(() => textOf(file!)));
    if (!decoded) continue;
    notices.push(...encodingNotices(file!.name, decoded));
    summaries.push({ topic, kind: SYSTEM_SUMMARY, text: readSummary(decoded.text).text });
  }
  return summaries;
}

/** A table's cells as the official scorer would see them, if it could read the file. */
async function asScorerSees(file: FoundFile, notices: Notice[]): Promise<AnswerSheet['table']> {
  if (!/\.(?:[ct]sv|xls[xm])$/i.test(file.name)) return undefined;
  const table = /sv$/i.test(file.name) ? officialTable((await textOf(file)).text) : undefined;
  const message =
    'the official scorer would crash on it, for want of commas or of a column. Its official figures are those of the file once repaired.';
  if (!table) notices.push({ level: 'repaired', file: file.name, place: '', message });
  return table;
}

/** The file that `propose` writes, or else any that reads like it. A file that was named itself must be one. */
async function rankingsAmong(files: FoundFile[]): Promise<{ file: string; bytes: Uint8Array } | undefined> {
  const isOurs = (file: FoundFile): boolean => baseName(file) === RANKINGS_FILE;
  for (const file of files.filter((one) => !isOfDataSet(one)).sort((a, b) => Number(isOurs(b)) - Number(isOurs(a)))) {
    checkLimit(file.name, 'historyBytes', file.size);
    const bytes = await bytesOf(file);
    if (isOurs(file) || startsAsRankings(bytes) || (file.named && !isHistory(bytes))) return { file: file.name, bytes };
  }
  return undefined;
}

/** Reads loose annotation files and summaries. Null for an input that has papers, which is imported instead. */
export async function readSubmission(wanted: Wanted): Promise<(Submission & { notices: Notice[] }) | null> {
  const { isProject, bundles, notices } = await survey(wanted.path);
  const rankings =
    wanted.side === 'system' ? await rankingsAmong(bundles.flatMap(({ histories }) => histories)) : undefined;
  if (rankings) {
    const sheets = readRankings({ ...rankings, notices }, wanted.scheme);
    return { sheets, summaries: await systemSummaries(wanted, notices), notices };
  }
  const hasPapers = bundles.some(({ reference, documents, histories }) => reference[0] ?? documents[0] ?? histories[0]);
  if (isProject || hasPapers) return null;

  const readings: Reading[] = [];
  for (const bundle of bundles) {
    const annotations = bundle.annotations.filter((file) => !/\.system\.txt$/i.test(file.name));
    const answers = { ...bundle, annotations, citing: [], pdfs: [] };
    readings.push(readBundle(answers, await loadBundle(answers)));
  }
  notices.push(...readings.flatMap((reading) => reading.notices));
  const arrivals = arrivalsByTopic(readings, wanted.topics, notices);
  const found = new Map(bundles.flatMap(({ annotations }) => annotations).map((file) => [file.name, file]));

  const sheets: AnswerSheet[] = [];
  for (const [topic, { annotations }] of arrivals) {
    for (const annotation of annotations) {
      const sheet = orNoticed(annotation.file, notices, () => sheetOf(topic, annotation, wanted.scheme));
      if (sheet) sheets.push({ ...sheet, table: await asScorerSees(found.get(annotation.file)!, notices) });
    }
  }
  const summaries =
    wanted.side === 'system'
      ? await systemSummaries(wanted, notices)
      : arrivals.flatMap(([topic, own]) =>
          own.summaries.map(({ kind, summary }) => ({ topic, kind, text: summary.text })),
        );
  return { sheets, summaries, notices };
}
