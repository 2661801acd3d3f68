import { randomBelow, seededRandom, type Random } from '../random.ts';
import { SENTENCE_END, type EncodedText } from './encoded-text.ts';
import { newNetwork, startKernel, type Learn, type Network, type Shape } from './kernel.ts';

export interface SkipGramSettings extends Shape {
  window: number;
  /** Words with a larger share of the text than this are skipped at times; 0 keeps all. */
  subsample: number;
  epochs: number;
  seed: number;
}

/** What the threads of one training share. */
export interface Training {
  settings: SkipGramSettings;
  network: Network;
  tokens: Int32Array;
  /** Each word's chance of being kept by subsampling. */
  keep: Float64Array;
  /** Its one number is the next batch that no thread has taken. */
  nextBatch: Int32Array;
}

const BATCH_TOKENS = 10_000;
/** The learning rate falls evenly from the first to the last. */
const RATE = { first: 0.025, last: 0.0001 };

export function newTraining({ counts, tokens }: EncodedText, settings: SkipGramSettings): Training {
  const common = settings.subsample * counts.reduce((sum, count) => sum + count, 0);
  // The rule of the original word2vec program, which is a little milder than equation 5 of its paper.
  const keep = Float64Array.from(counts, (count) => (common === 0 ? 1 : Math.sqrt(common / count) + common / count));
  const network = newNetwork(counts, settings, seededRandom(settings.seed));
  return { settings, network, tokens, keep, nextBatch: new Int32Array(new SharedArrayBuffer(4)) };
}

function learnSentence(sentence: readonly number[], window: number, rate: number, learn: Learn, random: Random): void {
  for (let centre = 0; centre < sentence.length; centre++) {
    // A reach drawn for each word makes near words count for more.
    const reach = 1 + randomBelow(random, window);
    const last = Math.min(sentence.length - 1, centre + reach);
    for (let context = Math.max(0, centre - reach); context <= last; context++) {
      if (context !== centre) learn(sentence[context]!, sentence[centre]!, rate);
    }
  }
}

/**
 * Skip-gram with negative sampling (Mikolov et al. 2013). Each thread calls this with its own number, and takes batches
 * until none is left. Threads update the weights without locks, so only one thread alone gives repeatable results.
 */
export function trainSkipGram(
  { settings, network, tokens, keep, nextBatch }: Training,
  thread: number,
  kernel: Uint8Array,
  onBatch: (done: number, total: number) => void,
): void {
  const random = seededRandom(settings.seed + 1 + thread);
  const learn = startKernel(kernel, network, thread, random);
  const perEpoch = Math.ceil(tokens.length / BATCH_TOKENS);
  const batches = perEpoch * settings.epochs;
  for (let batch = Atomics.add(nextBatch, 0, 1); batch < batches; batch = Atomics.add(nextBatch, 0, 1)) {
    const rate = RATE.first + ((RATE.last - RATE.first) * batch) / batches;
    const start = (batch % perEpoch) * BATCH_TOKENS;
    let sentence: number[] = [];
    for (const word of tokens.subarray(start, start + BATCH_TOKENS)) {
      if (word === SENTENCE_END) {
        learnSentence(sentence, settings.window, rate, learn, random);
        sentence = [];
      } else if (keep[word]! >= 1 || random() < keep[word]!) {
        sentence.push(word);
      }
    }
    learnSentence(sentence, settings.window, rate, learn, random);
    onBatch(Math.min(Atomics.load(nextBatch, 0), batches), batches);
  }
}
