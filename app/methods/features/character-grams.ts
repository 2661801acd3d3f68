import type { AnalysedTopic } from '../../text/analysis.ts';
import { cached } from '../../text/cached.ts';
import { buildIndex, intern } from '../../text/term-index.ts';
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

/** The `hashOf` each character n-gram of a word that is padded with a space on either side. */
export function gramHashes(word: string, shortest: number, longest: number): number[] {
  const padded = ` ${word} `;
  const hashes: number[] = [];
  for (let from = 0; from + shortest <= padded.length; from++) {
    let hash = FNV_START;
    for (let size = 1; size <= longest && from + size <= padded.length; size++) {
      hash = Math.imul(hash ^ padded.charCodeAt(from + size - 1), FNV_PRIME);
      if (size >= shortest) hashes.push(folded(hash));
    }
  }
  return hashes;
}

export interface GramSpace extends TfIdfSpace {
  /** The n-grams of a list of word ids, as term ids of this space. */
  gramsOf: (words: Int32Array) => Int32Array;
}

/** A paper's sentences as tf-idf vectors of character n-grams, which match despite inflection and scanning errors. */
export const gramSpace = cached((topic: AnalysedTopic, shortest: number, longest: number): GramSpace => {
  const ids = new Map<number, number>();
  const byWord = topic.vocabulary.words.map((word) =>
    gramHashes(word, shortest, longest).map((hash) => intern(ids, hash)),
  );
  const gramsOf = expansion(byWord);
  const sentences = topic.sentences.map(({ words }) => gramsOf(words));
  return { ...tfIdfSpace(buildIndex(sentences, ids.size)), gramsOf };
});

function expansion(byWord: readonly number[][]): GramSpace['gramsOf'] {
  return (words) => {
    const grams = new Int32Array(words.reduce((sum, word) => sum + byWord[word]!.length, 0));
    let filled = 0;
    for (const word of words) for (const gram of byWord[word]!) grams[filled++] = gram;
    return grams;
  };
}
