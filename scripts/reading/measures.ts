/** So many of so many. Ratios are added up over files before they are divided. */
export interface Ratio {
  hits: number;
  total: number;
}

/** Shorter sentences are mostly headings and scraps. */
const MIN_WORDS = 8;
const MIN_OVERLAP = 0.8;
/** A word counts as found only among its neighbours, in a run of this many. */
const RUN = 4;

export const sumOf = (ratios: readonly Ratio[]): Ratio =>
  ratios.reduce((sum, { hits, total }) => ({ hits: sum.hits + hits, total: sum.total + total }), { hits: 0, total: 0 });

const ratioOf = <Item>(items: readonly Item[], isHit: (item: Item, index: number) => boolean): Ratio => ({
  hits: items.filter(isHit).length,
  total: items.length,
});

/** Without case and accents. A hyphen inside a word is dropped, as the corpus drops it. */
function wordsOf(text: string): string[] {
  const plain = text.normalize('NFKD').toLowerCase().replace(/\p{M}/gu, '');
  return plain.replace(/(?<=[\p{L}\p{N}])[-\u00ad\u2010\u2011](?=[\p{L}\p{N}])/gu, '').match(/[\p{L}\p{N}]+/gu) ?? [];
}

const sharedBy = (a: ReadonlySet<string>, b: ReadonlySet<string>): number =>
  [...a].filter((word) => b.has(word)).length;

/** The sentences that have a match among the others, by the Jaccard index of their words. */
export function sentencesMatched(sentences: readonly string[], others: readonly string[]): Ratio {
  const pool = others.map((text) => new Set(wordsOf(text)));
  const counted = sentences.map(wordsOf).flatMap((words) => (words.length < MIN_WORDS ? [] : new Set(words)));
  return ratioOf(counted, (own) =>
    pool.some((other) => {
      const shared = sharedBy(own, other);
      return shared / (own.size + other.size - shared) >= MIN_OVERLAP;
    }),
  );
}

/** The listed citances that were found. One may be a fragment or several sentences, so the smaller of two decides. */
export function citancesFound(listed: readonly string[], found: readonly string[]): Ratio {
  const distinct = new Map(listed.map((text) => new Set(wordsOf(text))).map((own) => [[...own].sort().join(), own]));
  const pool = found.map((text) => new Set(wordsOf(text)));
  return ratioOf(
    [...distinct.values()].filter(({ size }) => size > 0),
    (own) =>
      pool.some(
        (other) =>
          other.size >= Math.min(MIN_WORDS, own.size) &&
          other.size <= own.size + 100 &&
          sharedBy(own, other) / Math.min(own.size, other.size) >= MIN_OVERLAP,
      ),
  );
}

/** The words of a text that another lacks, among all that it has. */
export function wordsMissing(text: string, other: string): Ratio {
  const runsOf = (words: string[]): string[] => words.map((_, at) => words.slice(at, at + RUN).join(' '));
  const [words, held] = [wordsOf(text), new Set(runsOf(wordsOf(other)))];
  const isHeld = runsOf(words).map((run) => held.has(run));
  return ratioOf(words, (_, at) => !isHeld.slice(Math.max(0, at - RUN + 1), at + 1).includes(true));
}
