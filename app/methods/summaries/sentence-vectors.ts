import type { SparseVector } from '../../learning/sparse.ts';
import type { BackgroundIdf } from '../../model/background-idf.ts';
import type { AnalysedTopic } from '../../text/analysis.ts';
import { cached } from '../../text/cached.ts';
import { embed, mixedSpace } from '../features/tf-idf.ts';

/** Gives a sentence's unit vector, which is made when first asked for. */
export const sentenceVectors = cached((topic: AnalysedTopic, idf: BackgroundIdf) => {
  const space = mixedSpace(topic, idf);
  const vectors: SparseVector[] = [];
  return (sentence: number): SparseVector => (vectors[sentence] ??= embed(space, topic.sentences[sentence]!.stems));
});
