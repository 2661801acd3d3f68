export const SENTENCE_END = -1;

/** A text as numbers, in memory that threads share. */
export interface EncodedText {
  /** The commonest first; ties keep the order of the text. */
  words: string[];
  counts: number[];
  /** Places in `words`, with `SENTENCE_END` after each sentence. Words that are too rare are left out. */
  tokens: Int32Array;
}

type Sentences = Iterable<readonly string[]> | AsyncIterable<readonly string[]>;

async function numbered(sentences: Sentences): Promise<EncodedText> {
  const numbers = new Map<string, number>();
  const counts: number[] = [];
  let tokens = new Int32Array(1024);
  let length = 0;
  for await (const sentence of sentences) {
    if (length + sentence.length >= tokens.length) {
      tokens = new Int32Array(tokens.buffer.transfer(8 * (length + sentence.length)));
    }
    for (const word of sentence) {
      let number = numbers.get(word);
      if (number === undefined) {
        number = counts.push(0) - 1;
        // A copy, because a word that is cut from a text keeps all of that text in memory.
        numbers.set([...word].join(''), number);
      }
      counts[number]!++;
      tokens[length++] = number;
    }
    tokens[length++] = SENTENCE_END;
  }
  return { words: [...numbers.keys()], counts, tokens: tokens.subarray(0, length) };
}

export async function encodeText(
  sentences: Sentences,
  { minCount, maxWords }: { minCount: number; maxWords: number },
): Promise<EncodedText> {
  const all = await numbered(sentences);
  const kept = [...all.counts.keys()]
    .filter((number) => all.counts[number]! >= minCount)
    .sort((a, b) => all.counts[b]! - all.counts[a]!)
    .slice(0, maxWords);
  const places = new Map(kept.map((number, place) => [number, place])).set(SENTENCE_END, SENTENCE_END);
  const tokens = new Int32Array(new SharedArrayBuffer(all.tokens.byteLength));
  let length = 0;
  for (const number of all.tokens) {
    const place = places.get(number);
    if (place !== undefined) tokens[length++] = place;
  }
  return {
    words: kept.map((number) => all.words[number]!),
    counts: kept.map((number) => all.counts[number]!),
    tokens: tokens.subarray(0, length),
  };
}
