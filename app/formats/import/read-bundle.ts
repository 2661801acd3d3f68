import { bytesId, contentId, sha256Hex } from '../../model/identity.ts';
import type { Paper } from '../../model/paper.ts';
import type { Notice } from '../../model/refusal.ts';
import type { Rows, Source } from '../../model/rows.ts';
import { HEADER_SEARCH_LINES } from '../csv/header.ts';
import type { Workbook } from '../csv/rows.ts';
import type { DataSet } from '../dataset/data-set.ts';
import { startsAsRankings } from '../dataset/rankings.ts';
import { decodeText, encodingNotices } from '../decode.ts';
import { isHistory, readHistory } from '../jsonl/history.ts';
import { checkLimit, type Limit } from '../limits.ts';
import { refusePacked } from '../packed.ts';
import { articleId } from '../scisumm/citance-cells.ts';
import { readPaperXml, WithoutSentences } from '../scisumm/paper-xml.ts';
import { isPipeFormat, readPipeRecords } from '../scisumm/pipe-records.ts';
import { readTableRecords, type AnnotationRecord, type Records } from '../scisumm/records.ts';
import { readSummary, type SummaryText } from '../scisumm/summary-file.ts';
import { documentSource, paperOfDocument } from '../tac/document.ts';
import { orNoticed, Unreadable } from '../unreadable.ts';
import {
  baseName,
  finderOf,
  isSurelyAnnotations,
  RELEASE_FILE,
  stemOf,
  summaryKind,
  type Bundle,
  type Placed,
} from './layout.ts';
import { dataSetsAmong, isOfDataSet } from './read-data-set.ts';

export interface InputFile extends Placed {
  size: number;
  /** Where it can be found again; null inside a ZIP. */
  location: string | null;
}

export interface AnnotationFile {
  file: string;
  stem: string;
  /** Of its bytes, as `sha256sum` prints it. Empty for a workbook. */
  sha256: string;
  records: AnnotationRecord[];
}

export interface SummaryFile {
  file: string;
  stem: string;
  kind: string;
  summary: SummaryText;
}

/** What the files of a bundle say, before it is compared with a project. */
export interface Reading {
  topic: string;
  paper: Paper | null;
  /** Where the paper's file lies on the disk. */
  paperLocation?: string;
  citing: Paper[];
  annotations: AnnotationFile[];
  summaries: SummaryFile[];
  pdfs: { work: string; source: Source }[];
  /** TAC's texts as they were, where a paper's own text differs. */
  documents: Source[];
  histories: Rows[];
  dataSets: DataSet[];
  /** Where their files lie on the disk, and whether the user chose those rather than their folder. */
  dataSetFiles?: Pick<InputFile, 'location' | 'named'>[];
  /** Files of a model's rankings, which an import leaves out. */
  rankings: string[];
  releases: { file: string; bytes: Uint8Array }[];
  notices: Notice[];
}

/** Gives a file's bytes, or its sheets if it is a workbook among the annotations. */
export type Load<File> = (file: File) => Uint8Array | Workbook;

/** Reads files within the limits, and collects what there is to say about them. */
interface Reader<File> {
  notices: Notice[];
  note(file: File, kind: Notice['kind'], message: string, level?: Notice['level']): void;
  content(file: File, limit: Limit): Uint8Array | Workbook;
  bytes(file: File, limit: Limit): Uint8Array;
  text(file: File, bytes?: Uint8Array): string;
  each<Result>(files: readonly File[], read: (file: File) => Result | null): Result[];
}

function readerOf<File extends InputFile>(load: Load<File>): Reader<File> {
  const notices: Notice[] = [];
  const reader: Reader<File> = {
    notices,
    note: (file, kind, message, level = 'repaired') =>
      void notices.push({ level, kind, file: file.name, place: '', message }),
    content(file, limit) {
      checkLimit(file.name, limit, file.size);
      return load(file);
    },
    bytes(file, limit) {
      const content = reader.content(file, limit);
      if ('sheets' in content) throw new Unreadable(file.name, '', 'it is a workbook, not text. Save it as text.');
      return content;
    },
    text(file, bytes = reader.bytes(file, 'textBytes')) {
      refusePacked(file.name, bytes);
      const decoded = decodeText(bytes);
      notices.push(...encodingNotices(file.name, decoded));
      return decoded.text;
    },
    each: (files, read) => files.flatMap((file) => orNoticed(file.name, notices, () => read(file)) ?? []),
  };
  return reader;
}

function readPaper<File extends InputFile>(reader: Reader<File>, file: File, work: string): Paper {
  const { paper, notices } = readPaperXml(file.name, reader.text(file), work);
  for (const notice of notices) reader.notices.push({ ...notice, kind: 'paper' });
  return paper;
}

/** A paper with fewer sentences has probably lost some in extraction. */
const FEW_SENTENCES = 20;

function readReference<File extends InputFile>(reader: Reader<File>, { reference, topic }: Bundle<File>): Paper | null {
  const file = finderOf(reference, stemOf)(topic) ?? reference[0]!;
  if (reference.length > 1) reader.note(file, 'paper', 'Reference_XML holds several papers. This one was used.');
  const [paper] = reader.each([file], () => readPaper(reader, file, topic));
  const count = paper?.sentences.length ?? FEW_SENTENCES;
  if (count < FEW_SENTENCES) reader.note(file, 'paper', `it has few sentences (${count}). Check that it is complete.`);
  return paper ?? null;
}

function readCiting<File extends InputFile>(reader: Reader<File>, files: File[]): Paper[] {
  for (const [first, second] of Map.groupBy(files, (file) => baseName(file).toLowerCase()).values()) {
    if (!second) continue;
    reader.note(
      second,
      'paper',
      `its name and ${baseName(first!)} differ only by case. They collide on Windows and macOS.`,
    );
  }
  return reader.each(files, (file) => {
    try {
      return readPaper(reader, file, articleId(stemOf(file)) || '?');
    } catch (error) {
      if (!(error instanceof WithoutSentences)) throw error;
      // A citance has its own text, so a citing paper without any loses nothing.
      reader.note(file, 'paper', 'it has no sentences. Its citances are shown without their context.');
      return null;
    }
  });
}

export function startsAsAnnotations(content: Uint8Array | Workbook): boolean {
  const start =
    'sheets' in content
      ? content.sheets.map(({ rows }) => rows.slice(0, HEADER_SEARCH_LINES).join()).join()
      : decodeText(content.subarray(0, 20_000)).text;
  return /citing.?(?:article|paper)/i.test(start) && /reference.?offset/i.test(start);
}

/** For a file that need not be annotations. One that cannot be read is none. */
function looksLikeAnnotations<File extends InputFile>(reader: Reader<File>, file: File): boolean {
  return !!orNoticed(file.name, [], () => startsAsAnnotations(reader.content(file, 'textBytes')));
}

function recordsIn<File extends InputFile>(reader: Reader<File>, file: File, content: Uint8Array | Workbook): Records {
  if ('sheets' in content) return readTableRecords(file.name, content);
  const text = reader.text(file, content);
  const pipes = isPipeFormat(text) || (/\.ann/i.test(baseName(file)) && !/citing.?article"?[,;\t]/i.test(text));
  return pipes ? readPipeRecords(file.name, text) : readTableRecords(file.name, text);
}

function readAnnotations<File extends InputFile>(reader: Reader<File>, file: File): AnnotationFile | null {
  if (!isSurelyAnnotations(file) && !looksLikeAnnotations(reader, file)) return null;
  const content = reader.content(file, 'textBytes');
  const { records, notices } = recordsIn(reader, file, content);
  for (const notice of notices) reader.notices.push(notice);
  if (records.length === 0) throw new Unreadable(file.name, '', 'it has no record that can be used. Check the file.');
  return { file: file.name, stem: stemOf(file), sha256: 'sheets' in content ? '' : sha256Hex(content), records };
}

function readSummaryFile<File extends InputFile>(reader: Reader<File>, file: File): SummaryFile | null {
  const text = reader.text(file);
  const kind = summaryKind(file) ?? /^\s*<(ABSTRACT|COMMUNITY)>/.exec(text)?.[1]?.toLowerCase() ?? 'human';
  const summary = readSummary(text);
  if (summary.text) return { file: file.name, stem: stemOf(file), kind, summary };
  reader.note(file, 'summary', 'the summary is empty, and was left out.');
  return null;
}

/** TAC's folders do not mark the reference paper: the records name it. */
function readDocuments<File extends InputFile>(reader: Reader<File>, files: File[], reading: Reading): void {
  const find = finderOf(files, stemOf);
  const named = reading.annotations.flatMap(({ records }) => records.map(({ cells }) => cells['Reference Article']));
  const reference = [...named, reading.topic].map((cell) => find(articleId(cell))).find(Boolean);
  if (!reference) return;
  reader.each(files, (file) => {
    const text = reader.text(file);
    const paper = paperOfDocument(file.name, text, file === reference ? reading.topic : articleId(stemOf(file)) || '?');
    if (file === reference) Object.assign(reading, { paper, paperLocation: file.location ?? undefined });
    else reading.citing.push(paper);
    if (text !== paper.text) reading.documents.push(documentSource(paper, text));
    return null;
  });
  for (const pdf of reading.pdfs) if (pdf.work === stemOf(reference)) pdf.work = reading.topic;
}

/** PDFs are only located. One inside a ZIP has no location, so the reference paper's alone is copied. */
function pdfOf<File extends InputFile>(
  reader: Reader<File>,
  file: File,
  topic: string,
): Reading['pdfs'][number] | null {
  const [work, name] = [stemOf(file), baseName(file)];
  if (file.location !== null) {
    return { work, source: { id: contentId([topic, name, file.size]), name, path: file.location, bytes: null } };
  }
  if (work !== topic) return null;
  const bytes = reader.bytes(file, 'pdfBytes');
  return { work, source: { id: bytesId(bytes), name, path: null, bytes } };
}

function readHistories<File extends InputFile>(reader: Reader<File>, files: File[], reading: Reading): void {
  const bytesOf = (file: File): Uint8Array => reader.bytes(file, 'historyBytes');
  reading.dataSets = dataSetsAmong(files, bytesOf, reader.notices).flatMap(
    ({ file, read }) => orNoticed(file.name, reader.notices, read) ?? [],
  );
  if (reading.dataSets.length > 0) reading.dataSetFiles = files.filter(isOfDataSet);
  reader.each(
    files.filter((file) => !isOfDataSet(file)),
    (file) => {
      const bytes = reader.bytes(file, 'historyBytes');
      if (baseName(file) === RELEASE_FILE) reading.releases.push({ file: file.name, bytes });
      else if (startsAsRankings(bytes)) reading.rankings.push(file.name);
      else if (file.named || isHistory(bytes)) reading.histories.push(readHistory(file.name, decodeText(bytes).text));
      return null;
    },
  );
}

export function readBundle<File extends InputFile>(bundle: Bundle<File>, load: Load<File>): Reading {
  const reader = readerOf(load);
  const { topic } = bundle;
  const empty = { citing: [], annotations: [], summaries: [], pdfs: [], documents: [], histories: [], releases: [] };
  const reading: Reading = { topic, paper: null, ...empty, dataSets: [], rankings: [], notices: reader.notices };
  for (const file of bundle.strangers) {
    const cure = 'Choose its topic folder, or make a new topic from papers.';
    reader.note(file, 'paper', `a single paper cannot be imported. ${cure}`, 'refused');
  }
  readHistories(reader, bundle.histories, reading);
  if (bundle.reference.length > 0) {
    reading.paper = readReference(reader, bundle);
    if (!reading.paper) return reading;
    reading.paperLocation = bundle.reference[0]!.location ?? undefined;
  }
  reading.citing = readCiting(reader, bundle.citing);
  reading.annotations = reader.each(bundle.annotations, (file) => readAnnotations(reader, file));
  reading.summaries = reader.each(bundle.summaries, (file) => readSummaryFile(reader, file));
  reading.pdfs = reader.each(bundle.pdfs, (file) => pdfOf(reader, file, topic));
  if (topic) readDocuments(reader, bundle.documents, reading);
  return reading;
}
