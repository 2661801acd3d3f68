import type { AnalysedTopic, Vocabulary } from '../../text/analysis.ts';
import { cached } from '../../text/cached.ts';
import { buildIndex, internAll } from '../../text/term-index.ts';
import { tfIdfSpace, type TfIdfSpace } from './tf-idf.ts';

const FNV_START = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/** 30 bits, which the engine keeps as a small integer. Saved models depend on these values. */
const folded = (hash: number): number => (hash ^ (hash >>> 15)) & 0x3fffffff;

export function hashOf(text: string): number {
  let hash = FNV_START;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), FNV_PRIME);
  return folded(hash);
}

/** A list of numbers for each word of a vocabulary: those of word `w` lie from `starts[w]` up to `starts[w + 1]`. */
interface WordGrams {
  starts: Int32Array;
  grams: Int32Array;
}

/** The `hashOf` each character n-gram of each word, which is padded with a space on either side. */
export const gramHashes = cached(({ words }: Vocabulary, shortest: number, longest: number): WordGrams => {
  const letters = words.reduce((sum, word) => sum + word.length + 2, 0);
  const grams = new Int32Array(letters * (longest - shortest + 1));
  const starts = new Int32Array(words.length + 1);
  let filled = 0;
  for (let word = 0; word < words.length; word++) {
    starts[word + 1] = filled = writeHashes(` ${words[word]!} `, shortest, longest, grams, filled);
  }
  return { starts, grams: grams.slice(0, filled) };
});

function writeHashes(text: string, shortest: number, longest: number, out: Int32Array, filled: number): number {
  for (let from = 0; from + shortest <= text.length; from++) {
    let hash = FNV_START | 0;
    for (let size = 1; size <= longest && from + size <= text.length; size++) {
      hash = Math.imul(hash ^ text.charCodeAt(from + size - 1), FNV_PRIME);
      if (size >= shortest) out[filled++] = folded(hash);
    }
  }
  return filled;
}

/** The n-grams of a list of word ids, in order. */
export function gramsOfWords({ starts, grams }: WordGrams, words: Int32Array): Int32Array {
  let length = 0;
  for (let at = 0; at < words.length; at++) length += starts[words[at]! + 1]! - starts[words[at]!]!;
  const found = new Int32Array(length);
  for (let at = 0, filled = 0; at < words.length; at++) {
    const end = starts[words[at]! + 1]!;
    for (let gram = starts[words[at]!]!; gram < end; gram++) found[filled++] = grams[gram]!;
  }
  return found;
}

export interface GramSpace extends TfIdfSpace {
  /** The n-grams of a list of word ids, as term ids of this space. */
  gramsOf: (words: Int32Array) => Int32Array;
}

/** A paper's sentences as tf-idf vectors of character n-grams, which match despite inflection and scanning errors. */
export const gramSpace = cached((topic: AnalysedTopic, shortest: number, longest: number): GramSpace => {
  const { starts, grams: hashes } = gramHashes(topic.vocabulary, shortest, longest);
  const byWord = { starts, grams: hashes.slice() };
  const terms = internAll(byWord.grams);
  const gramsOf = (words: Int32Array): Int32Array => gramsOfWords(byWord, words);
  const sentences = topic.sentences.map(({ words }) => gramsOf(words));
  return { ...tfIdfSpace(buildIndex(sentences, terms)), gramsOf };
});
