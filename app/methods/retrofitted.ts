import { scaleToUnitLength, similarityThreshold } from '../learning/embedding.ts';
import { retrofit } from '../learning/retrofit.ts';
import { synonymsOf, termOf, type Lexicon } from '../model/lexicon.ts';
import type { WordVectors } from '../model/word-vectors.ts';

/** For each word, the rows of its synonyms. Of several spellings of one term, the commonest stands for it. */
export function synonymRows(words: readonly string[], lexicon: Lexicon): number[][] {
  const terms = words.map(termOf);
  const rows = new Map(terms.map((term, row) => [term, row] as const).reverse());
  return terms.map((term) => synonymsOf(lexicon, term).flatMap((synonym) => rows.get(synonym) ?? []));
}

const latest = new WeakMap<WordVectors, { lexicon: Lexicon; fitted: WordVectors }>();

/** The vectors with synonyms drawn together (Cohan and Goharian, section 3.1.2), and τ estimated anew. */
export function retrofitted(vectors: WordVectors, lexicon: Lexicon): WordVectors {
  const known = latest.get(vectors);
  if (known?.lexicon === lexicon) return known.fitted;
  const fitted = { ...vectors, values: retrofit(vectors, synonymRows(vectors.words, lexicon)) };
  scaleToUnitLength(fitted);
  fitted.threshold = similarityThreshold(fitted);
  latest.set(vectors, { lexicon, fitted });
  return fitted;
}
