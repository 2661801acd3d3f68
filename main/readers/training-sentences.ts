import { readTextArticle } from '../../app/formats/articles/read.ts';
import { decodeText } from '../../app/formats/decode.ts';
import { checkLimit } from '../../app/formats/limits.ts';
import { runningSentences } from '../../app/formats/running-text.ts';
import { headOf, unpacked, type Source } from '../../app/formats/streams.ts';
import { ahead, orNoticed, Unreadable } from '../../app/formats/unreadable.ts';
import type { Report } from '../../app/model/progress.ts';
import type { Notice } from '../../app/model/refusal.ts';
import { ownWords } from '../../app/text/own-words.ts';
import { fileSource } from './file-source.ts';
import type { FoundFile } from './input-files.ts';
import { bytesOf } from './load-files.ts';

const START_BYTES = 4000;

async function sourceOf(file: FoundFile, report: Report): Promise<Source> {
  if (!file.packed) return fileSource(file.name, report);
  checkLimit(file.name, 'historyBytes', file.size);
  const bytes = await bytesOf(file);
  return { name: file.name, chunks: () => [bytes] };
}

function wholeOf(source: Source): Uint8Array {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for (const chunk of source.chunks()) {
    checkLimit(source.name, 'textBytes', (size += chunk.length));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function* sentencesOf(file: FoundFile, open: () => Source, notices: Notice[]): Generator<string, void> {
  const source = unpacked({ ...open(), note: (notice) => void notices.push(notice) });
  const start = decodeText(headOf(source).subarray(0, START_BYTES)).text;
  if (start.includes('\0') || start.startsWith('%PDF-')) {
    throw new Unreadable(
      file.name,
      '',
      'it is not text. Use plain text, JATS, TEI, CL-SciSumm XML or a file named .pdf.',
    );
  }
  // Prepared texts may begin with a tag too, such as <doc> or <s>.
  if (!/^\s*<(?:[?!]|PAPER|S sid|TEI|article|html)/.test(start)) return yield* runningSentences(source);
  const { article, notices: own } = readTextArticle(file.name, wholeOf(source), '');
  notices.push(...own.filter(({ kind }) => kind === 'encoding'));
  for (const { sentences } of article.sections) for (const { text } of sentences) yield text;
}

/** The words of each sentence in the files. A file that cannot be read joins the notices. */
export async function trainingSentences(
  files: readonly FoundFile[],
  notices: Notice[],
  report: Report,
): Promise<Iterable<string[]>> {
  const sources: (() => Source)[] = [];
  for (const file of files) sources.push(await ahead(() => sourceOf(file, report)));
  function* words(): Generator<string[]> {
    for (const [done, file] of files.entries()) {
      report({ step: 'Reading the texts', done, total: files.length });
      const sentences = sentencesOf(file, sources[done]!, notices);
      const next = (): IteratorResult<string> | null => orNoticed(file.name, notices, () => sentences.next());
      for (let found = next(); found && !found.done; found = next()) yield ownWords(found.value);
    }
  }
  return words();
}
