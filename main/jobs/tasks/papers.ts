import { readFileSync, statSync } from 'node:fs';
import { sentencesOfArticle, type Article } from '../../../app/formats/articles/article.ts';
import { readTextArticle } from '../../../app/formats/articles/read.ts';
import { readCitanceList } from '../../../app/formats/citations/citance-list.ts';
import { decodeText, encodingNotices } from '../../../app/formats/decode.ts';
import { checkLimit } from '../../../app/formats/limits.ts';
import { refusePacked } from '../../../app/formats/packed.ts';
import { sentenceBoxes } from '../../../app/formats/pdf/boxes.ts';
import { readPdfArticle } from '../../../app/formats/pdf/read.ts';
import { checkUsable, isPdf } from '../../../app/formats/pdf/usability.ts';
import type { ListedCitance } from '../../../app/formats/scisumm/citance-cells.ts';
import { Unreadable } from '../../../app/formats/unreadable.ts';
import type { Box } from '../../../app/model/box.ts';
import { bytesId } from '../../../app/model/identity.ts';
import type { Report } from '../../../app/model/progress.ts';
import type { Notice } from '../../../app/model/refusal.ts';
import { tableOf } from '../../readers/load-files.ts';
import { pdfPages } from '../../readers/pdf-pages.ts';

export interface PaperContent {
  article: Article;
  pdf: { id: string; bytes: Uint8Array } | null;
  notices: Notice[];
}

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
  return { article: readPdfArticle(pages), pdf: { id: bytesId(bytes), bytes }, notices };
}

export const tasks = {
  async readPaper({ file, work }: { file: string; work: string }, report: Report): Promise<PaperContent> {
    const namedPdf = /\.pdf$/i.test(file);
    const bytes = bytesOf(file, namedPdf ? 'pdfBytes' : 'textBytes');
    const content =
      namedPdf || isPdf(bytes)
        ? await readPdf(file, bytes, report)
        : { ...readTextArticle(file, bytes, work), pdf: null };
    const { length } = sentencesOfArticle(content.article);
    if (length === 0) throw new Unreadable(file, '', 'it has no text to read. Get a copy with the full text.');
    checkLimit(file, 'sentences', length);
    return content;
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
