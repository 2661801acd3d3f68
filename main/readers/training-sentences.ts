import { readTextArticles } from '../../app/formats/articles/read.ts';
import { decodeText } from '../../app/formats/decode.ts';
import { checkLimit } from '../../app/formats/limits.ts';
import { runningSentences } from '../../app/formats/running-text.ts';
import type { Stream } from '../../app/formats/streams.ts';
import { refusedNotice, Unreadable } from '../../app/formats/unreadable.ts';
import type { Report } from '../../app/model/progress.ts';
import type { Notice } from '../../app/model/refusal.ts';
import { ownWords } from '../../app/text/own-words.ts';
import type { FoundFile } from './input-files.ts';
import { bytesOf } from './load-files.ts';
import { fileStream, openStream } from './streams.ts';

const START_BYTES = 4000;

async function streamOf(file: FoundFile, notices: Notice[], report: Report): Promise<Stream> {
  const note = (notice: Notice): void => void notices.push(notice);
  if (!file.packed) return fileStream(file.name, report, note);
  checkLimit(file.name, 'historyBytes', file.size);
  const bytes = await bytesOf(file);
  return openStream(file.name, () => [bytes], note);
}

async function wholeOf(stream: Stream): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream.chunks()) {
    checkLimit(stream.name, 'textBytes', (size += chunk.length));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

async function* sentencesOf(file: FoundFile, notices: Notice[], report: Report): AsyncGenerator<string, void> {
  const stream = await streamOf(file, notices, report);
  const start = decodeText(stream.head.subarray(0, START_BYTES)).text;
  if (start.includes('\0') || start.startsWith('%PDF-')) {
    throw new Unreadable(
      file.name,
      '',
      'it is not text. Use plain text, JATS, TEI, CL-SciSumm XML or a file named .pdf.',
    );
  }
  // Prepared texts may begin with a tag too, such as <doc> or <s>.
  if (!/^\s*<(?:[?!]|PAPER|S sid|TEI|article|html|pmc-articleset)/.test(start)) return yield* runningSentences(stream);
  const { articles, notices: own } = readTextArticles(file.name, await wholeOf(stream), '');
  notices.push(...own.filter(({ kind }) => kind === 'encoding'));
  for (const { sentences } of articles.flatMap(({ sections }) => sections))
    for (const { text } of sentences) yield text;
}

/** The words of each sentence in the files. A file that cannot be read joins the notices. */
export async function* trainingSentences(
  files: readonly FoundFile[],
  notices: Notice[],
  report: Report,
): AsyncGenerator<string[]> {
  for (const [done, file] of files.entries()) {
    report({ step: 'Reading the texts', done, total: files.length });
    try {
      for await (const sentence of sentencesOf(file, notices, report)) yield ownWords(sentence);
    } catch (error) {
      notices.push(refusedNotice(file.name, error));
    }
  }
}
