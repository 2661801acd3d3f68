import { readFileSync } from 'node:fs';
import { vocabularyLimit } from '../../../app/formats/vectors/read.ts';
import { recordsOf } from '../../../app/formats/vectors/write.ts';
import { encodeText } from '../../../app/learning/word2vec/encoded-text.ts';
import { learntValues, type Network } from '../../../app/learning/word2vec/kernel.ts';
import { newTraining, trainSkipGram, type Training } from '../../../app/learning/word2vec/skip-gram.ts';
import type { Report } from '../../../app/model/progress.ts';
import { Refusal, type Notice } from '../../../app/model/refusal.ts';
import type { VectorSettings } from '../../../app/model/vector-settings.ts';
import { ownWords } from '../../../app/text/own-words.ts';
import { retrofitFile, type Retrofitting } from '../../engine/retrofit-file.ts';
import { BUNDLED, loadLexicon } from '../../engine/word-knowledge.ts';
import { writeVectors } from '../../engine/write-vectors.ts';
import { findTexts } from '../../readers/find-texts.ts';
import type { FoundFile } from '../../readers/input-files.ts';
import { trainingSentences } from '../../readers/training-sentences.ts';

/** The text is held as four bytes a word, for a while twice over. */
const MAX_TOKENS = 250_000_000;

interface Prepared {
  training: Training;
  words: string[];
  tokens: number;
  notices: Notice[];
}

export const tasks = {
  findTexts,

  /** Reads the files, and after them the sentences that came from PDFs. */
  async prepare(
    input: { texts: FoundFile[]; sentences: string[]; settings: VectorSettings },
    report: Report,
  ): Promise<Prepared> {
    const notices: Notice[] = [];
    const read = trainingSentences(input.texts, notices, report);
    async function* sentences(): AsyncGenerator<string[]> {
      let count = 0;
      for await (const sentence of read) {
        count += sentence.length + 1;
        if (count > MAX_TOKENS) throw new Refusal('bad-input', 'The texts have over 250 million words. Use a part.');
        yield sentence;
      }
      for (const sentence of input.sentences) yield ownWords(sentence);
    }
    const { minCount, dimensions } = input.settings;
    const text = await encodeText(sentences(), { minCount, maxWords: vocabularyLimit(dimensions) });
    const tokens = text.counts.reduce((sum, count) => sum + count, 0);
    return { training: newTraining(text, input.settings), words: text.words, tokens, notices };
  },

  learn({ training, thread }: { training: Training; thread: number }, report: Report): void {
    trainSkipGram(training, thread, readFileSync(BUNDLED.kernel), (done, total) =>
      report({ step: 'Training', done, total }),
    );
  },

  async write(
    { network, words, out }: { network: Network; words: string[]; out: string },
    report: Report,
  ): Promise<void> {
    const { dimensions } = network.shape;
    const records = recordsOf({ words, dimensions, values: learntValues(network) });
    await writeVectors(out, records, { words: words.length, dimensions }, report);
  },

  async retrofit(
    { file, lexicon, out }: { file: string; lexicon?: string; out: string },
    report: Report,
  ): Promise<Retrofitting> {
    return retrofitFile(file, await loadLexicon(lexicon, report), out, report);
  },
};
