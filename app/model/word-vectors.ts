/** Words and their vectors as a file or a training gives them. */
export interface VectorTable {
  /** The commonest first. */
  words: readonly string[];
  dimensions: number;
  /** One row of `dimensions` numbers for each word. */
  values: Float32Array;
}

/** Vectors ready for use: the words are lower-case and unstemmed, and the rows are centred and of unit length. */
export interface WordVectors extends VectorTable {
  rows: ReadonlyMap<string, number>;
  /** τ of Cohan and Goharian, equation 4: a cosine up to this is what unrelated words reach by chance. */
  threshold: number;
}

export interface Neighbour {
  word: string;
  cosine: number;
}

/** How `WordVectors` spell a word. */
export function spellingOf(word: string): string {
  return word.normalize('NFKC').toLowerCase();
}

/** A view of the word's row, or null if it has none. */
export function vectorOf({ rows, values, dimensions }: WordVectors, word: string): Float32Array | null {
  const row = rows.get(word);
  return row === undefined ? null : values.subarray(row * dimensions, (row + 1) * dimensions);
}

export function cosineOfRows({ values, dimensions }: WordVectors, first: number, second: number): number {
  const [a, b] = [first * dimensions, second * dimensions];
  let sum = 0;
  for (let index = 0; index < dimensions; index++) sum += values[a + index]! * values[b + index]!;
  return sum;
}

/** The most similar words, as in Table 6 of Cohan and Goharian; null if the word has no vector. */
export function nearestNeighbours(vectors: WordVectors, word: string, count: number): Neighbour[] | null {
  const own = vectors.rows.get(word);
  if (own === undefined) return null;
  return vectors.words
    .map((other, row) => ({ word: other, cosine: cosineOfRows(vectors, own, row) }))
    .filter((_, row) => row !== own)
    .sort((a, b) => b.cosine - a.cosine)
    .slice(0, count);
}
