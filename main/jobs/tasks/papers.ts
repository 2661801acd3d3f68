import { readFileSync, statSync } from 'node:fs';
import { sentencesOfArticle, type Article } from '../../../app/formats/articles/article.ts';
import { readTextArticles } from '../../../app/formats/articles/read.ts';
import { readCitanceList, startsAsCitanceList } from '../../../app/formats/citations/citance-list.ts';
import { referenceFormatOf, type ReferenceRecord } from '../../../app/formats/citations/reference-records.ts';
import { decodeText, encodingNotices } from '../../../app/formats/decode.ts';
import { checkLimit } from '../../../app/formats/limits.ts';
import { refusePacked } from '../../../app/formats/packed.ts';
import { sentenceBoxes } from '../../../app/formats/pdf/boxes.ts';
import { readPdfArticle } from '../../../app/formats/pdf/read.ts';
import { checkUsable, isPdf } from '../../../app/formats/pdf/usability.ts';
import type { ListedCitance } from '../../../app/formats/scisumm/citance-cells.ts';
import { Unreadable } from '../../../app/formats/unreadable.ts';
import type { Box } from '../../../app/model/box.ts';
import type { Report } from '../../../app/model/progress.ts';
import type { Notice } from '../../../app/model/refusal.ts';
import { digestOf } from '../../readers/digest.ts';
import { tableOf } from '../../readers/load-files.ts';
import { pdfPages } from '../../readers/pdf-pages.ts';

interface PaperContent {
  articles: Article[];
  /** In place of articles, where the file is a reference manager's. */
  records?: ReferenceRecord[];
  /** The digest of the file, if it is a PDF. */
  pdf: string | null;
  notices: Notice[];
}

/** In bytes: enough to tell what a text is. */
const START = 8192;

function bytesOf(file: string, limit: 'pdfBytes' | 'textBytes'): Uint8Array {
  const stats = statSync(file);
  if (!stats.isFile()) throw new Unreadable(file, '', 'this is a folder, a pipe or a device. Choose a file.');
  checkLimit(file, limit, stats.size);
  return readFileSync(file);
}

async function readPdf(file: string, bytes: Uint8Array, report: Report): Promise<PaperContent> {
  const pages = await pdfPages(file, bytes, report);
  const loss = checkUsable(file, pages);
  const notices: Notice[] = loss ? [{ level: 'repaired', file, place: '', message: loss }] : [];
  return { articles: [readPdfArticle(pages)], pdf: digestOf(bytes), notices };
}

async function readText(file: string, bytes: Uint8Array, work: string): Promise<PaperContent> {
  const start = decodeText(bytes.subarray(0, START)).text;
  if (startsAsCitanceList(start)) {
    throw new Unreadable(
      file,
      '',
      'it is a list of citances, and was not read as a paper. Add it to its topic by itself.',
    );
  }
  const format = referenceFormatOf(file, start);
  if (!format) return { ...readTextArticles(file, bytes, work), pdf: null };
  const [{ readReferences }, decoded] = [await import('../../readers/reference-files.ts'), decodeText(bytes)];
  const { records, notices } = readReferences(file, format, decoded.text);
  return { articles: [], records, pdf: null, notices: [...encodingNotices(file, decoded), ...notices] };
}

export const tasks = {
  async readPaper({ file, work }: { file: string; work: string }, report: Report): Promise<PaperContent> {
    const namedPdf = /\.pdf$/i.test(file);
    const bytes = bytesOf(file, namedPdf ? 'pdfBytes' : 'textBytes');
    const content = await (namedPdf || isPdf(bytes) ? readPdf(file, bytes, report) : readText(file, bytes, work));
    const message = 'it has no text to read. Get a copy with the full text.';
    const articles = content.articles.filter((article, index) => {
      const { length } = sentencesOfArticle(article);
      checkLimit(file, 'sentences', length);
      if (length === 0) content.notices.push({ level: 'refused', file, place: `article ${index + 1}`, message });
      return length > 0;
    });
    if (articles.length === 0 && !content.records) throw new Unreadable(file, '', message);
    return { ...content, articles };
  },

  async readList({ file }: { file: string }): Promise<{ citances: ListedCitance[]; notices: Notice[] }> {
    const table = await tableOf(file, bytesOf(file, 'textBytes'));
    if ('sheets' in table) return readCitanceList(file, table);
    refusePacked(file, table);
    const decoded = decodeText(table);
    const { citances, notices } = readCitanceList(file, decoded.text);
    return { citances, notices: [...encodingNotices(file, decoded), ...notices] };
  },

  async locate(input: { file: string; bytes: Uint8Array; sentences: string[] }, report: Report): Promise<Box[][]> {
    const pages = await pdfPages(input.file, input.bytes, report);
    checkUsable(input.file, pages);
    return sentenceBoxes(input.sentences, pages);
  },
};
