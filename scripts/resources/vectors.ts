import { writeFileSync } from 'node:fs';
import { centre, scaleToUnitLength, similarityThreshold, type Embedding } from '../../app/learning/embedding.ts';
import { encodeText } from '../../app/learning/word2vec/encoded-text.ts';
import { learntValues } from '../../app/learning/word2vec/kernel.ts';
import { newTraining, trainSkipGram } from '../../app/learning/word2vec/skip-gram.ts';
import { noticeLine } from '../../app/model/refusal.ts';
import { DEFAULT_VECTOR_SETTINGS } from '../../app/model/vector-settings.ts';
import { stem } from '../../app/text/stem.ts';
import { BUNDLED, type BundledIdf, type BundledWords } from '../../main/engine/word-knowledge.ts';
import { findTexts } from '../../main/readers/find-texts.ts';
import { trainingSentences } from '../../main/readers/training-sentences.ts';
import { assembleKernel } from './kernel.ts';

const LARGEST_BYTE = 127;

/** Leaves out the stems of a single sentence: they are half of all, and smoothing makes them as good as unseen. */
function idfOf(sentences: readonly string[][]): BundledIdf {
  const frequencies = new Map<string, number>();
  for (const sentence of sentences) {
    for (const found of new Set(sentence.map(stem))) frequencies.set(found, (frequencies.get(found) ?? 0) + 1);
  }
  const groups = Map.groupBy([...frequencies.keys()].sort(), (found) => frequencies.get(found)!);
  groups.delete(1);
  const stemsByFrequency = [...groups].map(([frequency, stems]): [number, string] => [frequency, stems.join(' ')]);
  return { sentences: sentences.length, stemsByFrequency: stemsByFrequency.sort(([a], [b]) => b - a) };
}

function signedBytes({ dimensions, values }: Embedding): Int8Array {
  const bytes = new Int8Array(values.length);
  for (let start = 0; start < values.length; start += dimensions) {
    const row = values.subarray(start, start + dimensions);
    const scale = LARGEST_BYTE / Math.max(...row.map(Math.abs));
    bytes.set(
      row.map((value) => Math.round(value * scale)),
      start,
    );
  }
  return bytes;
}

/** Writes the word2vec kernel, and the vectors and idf of ScisummNet's papers. One thread makes it repeatable. */
export async function buildVectors(scisummNet: string): Promise<void> {
  const kernel = await assembleKernel('word2vec/skip-gram.wat');
  const { texts, notices } = await findTexts([scisummNet]);
  const sentences: string[][] = [];
  for await (const words of trainingSentences(texts, notices, () => {})) sentences.push(words);
  const refused = notices.filter(({ level }) => level === 'refused');
  if (refused.length > 0) throw new Error(refused.map(noticeLine).join('\n'));
  const { dimensions, minCount } = DEFAULT_VECTOR_SETTINGS;
  const text = await encodeText(sentences, { minCount, maxWords: Infinity });
  const training = newTraining(text, { ...DEFAULT_VECTOR_SETTINGS, threads: 1 });
  trainSkipGram(training, 0, kernel, () => {});

  const embedding = { dimensions, values: learntValues(training.network) };
  centre(embedding);
  scaleToUnitLength(embedding);
  const threshold = Number(similarityThreshold(embedding).toFixed(4));
  writeFileSync(BUNDLED.kernel, kernel);
  writeFileSync(BUNDLED.values, signedBytes(embedding));
  writeFileSync(BUNDLED.words, JSON.stringify({ dimensions, threshold, words: text.words } satisfies BundledWords));
  writeFileSync(BUNDLED.idf, JSON.stringify(idfOf(sentences)));
}
