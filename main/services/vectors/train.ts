import { basename, resolve } from 'node:path';
import { sentencesOfArticle } from '../../../app/formats/articles/article.ts';
import { refusedNotice } from '../../../app/formats/unreadable.ts';
import { noticeLine, Refusal, type Notice } from '../../../app/model/refusal.ts';
import type { VectorSettings } from '../../../app/model/vector-settings.ts';
import { CORES } from '../../jobs/pool.ts';
import { writeOneFile } from '../outputs/write.ts';
import { watched } from '../watched.ts';
import type { Job, Workspace } from '../workspace.ts';

export interface TrainedVectors {
  files: number;
  /** The running words that it learnt from. */
  tokens: number;
  words: number;
  settings: VectorSettings;
  notices: Notice[];
  warnings: string[];
}

/** Without `threads`, every core works. */
export type VectorOptions = Omit<VectorSettings, 'threads'> & { threads?: number };

async function pdfSentences({ pool }: Workspace, files: string[], notices: Notice[], job: Job): Promise<string[]> {
  const read: string[][] = [];
  const waiting = files.entries();
  const reader = async (): Promise<void> => {
    for (const [index, file] of waiting) {
      job.report({ step: `Reading ${basename(file)}`, done: index, total: files.length });
      await watched(file, job.signal, (options) => pool.run('papers', 'readPaper', { file, work: '' }, options)).then(
        ({ articles }) => (read[index] = articles.flatMap(sentencesOfArticle).map(({ text }) => text)),
        (error: unknown) => notices.push(refusedNotice(file, error)),
      );
    }
  };
  await Promise.all(Array.from({ length: CORES }, reader));
  return read.flat();
}

function tooLittleText(paths: readonly string[], minCount: number, notices: readonly Notice[]): Refusal {
  const cause =
    minCount > 1
      ? `there are not two words that occur ${minCount} times. Add more text, or lower the minimum count.`
      : 'there are not two different words to learn from. Add more text.';
  return new Refusal('bad-input', [`${paths.join(', ')}: ${cause}`, ...notices.map(noticeLine)].join('\n'), {
    options: minCount > 1 ? ['minCount'] : [],
  });
}

/** Trains word vectors on the papers and texts at these paths, and writes them as a word2vec file. */
export async function trainVectors(
  workspace: Workspace,
  paths: readonly string[],
  out: string,
  options: VectorOptions,
  job: Job,
): Promise<TrainedVectors> {
  const { pool } = workspace;
  const settings = { ...options, threads: Math.min(options.threads ?? CORES, CORES) };
  const batch = { ...job, lane: 'batch' } as const;
  const { result, warnings } = await writeOneFile(
    workspace,
    { path: out, by: 'vectors train', ...job },
    async (aside) => {
      const found = await pool.run('vectors', 'findTexts', paths, batch);
      // An earlier run may have left its vectors among the texts.
      const texts = found.texts.filter(({ location }) => location !== resolve(out));
      const unread: Notice[] = [];
      const sentences = await pdfSentences(workspace, found.pdfs, unread, job);
      const { training, words, ...text } = await pool.run('vectors', 'prepare', { texts, sentences, settings }, batch);
      const notices = [...found.notices, ...unread, ...text.notices];
      const files =
        texts.length +
        found.pdfs.length -
        unread.length -
        text.notices.filter(({ level }) => level === 'refused').length;
      if (files === 0) {
        const causes = notices.map(noticeLine).join('\n');
        throw new Refusal(
          'bad-input',
          causes || `${paths.join(', ')}: there is no text, XML or PDF here. Choose others.`,
        );
      }
      if (words.length < 2) throw tooLittleText(paths, settings.minCount, notices);

      const learn = (thread: number): Promise<void> => pool.run('vectors', 'learn', { training, thread }, batch);
      await Promise.all(Array.from({ length: settings.threads }, (_, thread) => learn(thread)));
      await pool.run('vectors', 'write', { network: training.network, words, out: aside }, batch);
      return { files, tokens: text.tokens, words: words.length, settings, notices };
    },
  );
  return { ...result, warnings };
}
