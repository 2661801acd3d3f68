import { bytesId, contentId } from '../../model/identity.ts';
import type { Paper } from '../../model/paper.ts';
import type { Notice } from '../../model/refusal.ts';
import type { Rows, Source } from '../../model/rows.ts';
import { decodeText } from '../decode.ts';
import { isHistory, readHistory } from '../jsonl/history.ts';
import { checkLimit, type Limit } from '../limits.ts';
import { articleId } from '../scisumm/citance-cells.ts';
import { readPaperXml } from '../scisumm/paper-xml.ts';
import { isPipeFormat, readCsvRecords, readPipeRecords, type AnnotationRecord } from '../scisumm/records.ts';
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

export interface InputFile extends Placed {
  size: number;
  /** Where it can be found again; null inside a ZIP. */
  location: string | null;
}

export interface AnnotationFile {
  file: string;
  stem: string;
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
  citing: Paper[];
  annotations: AnnotationFile[];
  summaries: SummaryFile[];
  pdfs: { work: string; source: Source }[];
  /** TAC's texts as they were, where a paper's own text differs. */
  documents: Source[];
  histories: Rows[];
  releases: { file: string; bytes: Uint8Array }[];
  notices: Notice[];
}

/** Reads files within the limits, and collects what there is to say about them. */
interface Reader<File> {
  notices: Notice[];
  note(file: File, message: string, level?: Notice['level']): void;
  bytes(file: File, limit: Limit): Uint8Array;
  text(file: File): string;
  each<Result>(files: readonly File[], read: (file: File) => Result | null): Result[];
}

function readerOf<File extends InputFile>(load: (file: File) => Uint8Array): Reader<File> {
  const notices: Notice[] = [];
  const reader: Reader<File> = {
    notices,
    note: (file, message, level = 'repaired') => void notices.push({ level, file: file.name, place: '', message }),
    bytes(file, limit) {
      checkLimit(file.name, limit, file.size);
      return load(file);
    },
    text(file) {
      const bytes = reader.bytes(file, 'textBytes');
      if (['80,75,3,4', '208,207,17,224'].includes(bytes.subarray(0, 4).join())) {
        throw new Unreadable(file.name, '', 'it is a workbook or another packed file, not text. Save it as CSV.');
      }
      const { text, encoding } = decodeText(bytes);
      if (encoding === 'windows-1252') reader.note(file, 'it is not valid UTF-8, and was read as Windows-1252.');
      return text;
    },
    each: (files, read) => files.flatMap((file) => orNoticed(file.name, notices, () => read(file)) ?? []),
  };
  return reader;
}

function readPaper<File extends InputFile>(reader: Reader<File>, file: File, work: string): Paper {
  const { paper, notices } = readPaperXml(file.name, reader.text(file), work);
  reader.notices.push(...notices);
  return paper;
}

/** A paper with fewer sentences has probably lost some in extraction. */
const FEW_SENTENCES = 20;

function readReference<File extends InputFile>(reader: Reader<File>, { reference, topic }: Bundle<File>): Paper | null {
  const file = finderOf(reference, stemOf)(topic) ?? reference[0]!;
  if (reference.length > 1) reader.note(file, 'Reference_XML holds several papers. This one was used.');
  const [paper] = reader.each([file], () => readPaper(reader, file, topic));
  const count = paper?.sentences.length ?? FEW_SENTENCES;
  if (count < FEW_SENTENCES) reader.note(file, `it has few sentences (${count}). Check that it is complete.`);
  return paper ?? null;
}

function readCiting<File extends InputFile>(reader: Reader<File>, files: File[]): Paper[] {
  for (const [first, second] of Map.groupBy(files, (file) => baseName(file).toLowerCase()).values()) {
    if (!second) continue;
    reader.note(second, `its name and ${baseName(first!)} differ only by case. They collide on Windows and macOS.`);
  }
  const from = reader.notices.length;
  const papers = reader.each(files, (file) => readPaper(reader, file, articleId(stemOf(file)) || '?'));
  // A citance has its own text, so a citing paper without any loses nothing.
  for (const notice of reader.notices.slice(from)) {
    if (!notice.message.startsWith('it has no sentences')) continue;
    notice.level = 'repaired';
    notice.message = 'it has no sentences. Its citances are shown without their context.';
  }
  return papers;
}

function readAnnotations<File extends InputFile>(reader: Reader<File>, file: File): AnnotationFile | null {
  if (!isSurelyAnnotations(file)) {
    const start = orNoticed(file.name, [], () => decodeText(reader.bytes(file, 'textBytes').subarray(0, 20_000)).text);
    if (!start || !/citing.?article/i.test(start) || !/reference.?offset/i.test(start)) return null;
  }
  const text = reader.text(file);
  const pipes = isPipeFormat(text) || (/\.ann/i.test(baseName(file)) && !/citing.?article"?[,;\t]/i.test(text));
  const { records, notices } = pipes ? readPipeRecords(file.name, text) : readCsvRecords(file.name, text);
  for (const notice of notices) reader.notices.push(notice);
  if (records.length === 0) throw new Unreadable(file.name, '', 'it has no record that can be used. Check the file.');
  return { file: file.name, stem: stemOf(file), records };
}

function readSummaryFile<File extends InputFile>(reader: Reader<File>, file: File): SummaryFile | null {
  const text = reader.text(file);
  const kind = summaryKind(file) ?? /^\s*<(ABSTRACT|COMMUNITY)>/.exec(text)?.[1]?.toLowerCase() ?? 'human';
  const summary = readSummary(text);
  if (summary.text) return { file: file.name, stem: stemOf(file), kind, summary };
  reader.note(file, 'the summary is empty, and was left out.');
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
    if (file === reference) reading.paper = paper;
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
  reader.each(files, (file) => {
    const bytes = reader.bytes(file, 'historyBytes');
    if (baseName(file) === RELEASE_FILE) reading.releases.push({ file: file.name, bytes });
    else if (file.named || isHistory(bytes)) reading.histories.push(readHistory(file.name, decodeText(bytes).text));
    return null;
  });
}

export function readBundle<File extends InputFile>(bundle: Bundle<File>, load: (file: File) => Uint8Array): Reading {
  const reader = readerOf(load);
  const { topic } = bundle;
  const empty = { citing: [], annotations: [], summaries: [], pdfs: [], documents: [], histories: [], releases: [] };
  const reading: Reading = { topic, paper: null, ...empty, notices: reader.notices };
  for (const file of bundle.strangers) {
    const cure = 'Choose its topic folder, or make a new topic from papers (add-topic).';
    reader.note(file, `a single paper cannot be imported. ${cure}`, 'refused');
  }
  readHistories(reader, bundle.histories, reading);
  if (bundle.reference.length > 0) {
    reading.paper = readReference(reader, bundle);
    if (!reading.paper) return reading;
  }
  reading.citing = readCiting(reader, bundle.citing);
  reading.annotations = reader.each(bundle.annotations, (file) => readAnnotations(reader, file));
  reading.summaries = reader.each(bundle.summaries, (file) => readSummaryFile(reader, file));
  reading.pdfs = reader.each(bundle.pdfs, (file) => pdfOf(reader, file, topic));
  if (topic) readDocuments(reader, bundle.documents, reading);
  return reading;
}
