import MiniSearch from 'minisearch';
import { bm25Scorer } from '../../app/methods/context/bm25.ts';
import { bestIndexes } from '../../app/methods/context/selection.ts';
import { buildIndex, intern } from '../../app/text/term-index.ts';

/** A paper's sentences and its citances as lists of stems. */
export interface Tokenised {
  sentences: string[][];
  citances: string[][];
}

/** Indexes the sentences and gives the best two for each citance. */
type Search = (topic: Tokenised) => number[][];

export const ourSearch: Search = ({ sentences, citances }) => {
  const ids = new Map<string, number>();
  const idsOf = (stems: string[]): Int32Array => new Int32Array(stems.length).map((_, at) => intern(ids, stems[at]!));
  const [documents, queries] = [sentences.map(idsOf), citances.map(idsOf)];
  const score = bm25Scorer(buildIndex(documents, ids.size));
  return queries.map((query) => bestIndexes(score(query), 2));
};

/** MiniSearch wants text, so it is given a list's number and a tokenizer that looks the list up. */
const miniSearch: Search = ({ sentences, citances }) => {
  const index = new MiniSearch<{ id: number; text: string }>({
    fields: ['text'],
    tokenize: (number) => sentences[Number(number)]!,
    processTerm: (stem) => stem,
  });
  index.addAll(sentences.map((_, id) => ({ id, text: String(id) })));
  return citances.map((stems) =>
    index
      .search('', { tokenize: () => stems })
      .slice(0, 2)
      .map(({ id }) => id as number),
  );
};

export async function peerSearches(): Promise<Record<string, Search>> {
  // @ts-expect-error natural declares types only for its root, which loads every database client it has.
  const { default: TfIdf } = (await import('natural/lib/natural/tfidf/tfidf.js')) as {
    default: new () => { addDocument(stems: string[]): void; tfidfs(stems: string[]): number[] };
  };
  const natural: Search = ({ sentences, citances }) => {
    const index = new TfIdf();
    for (const stems of sentences) index.addDocument(stems);
    return citances.map((stems) => bestIndexes(index.tfidfs(stems), 2));
  };
  return { MiniSearch: miniSearch, natural };
}
