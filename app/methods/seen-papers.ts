import { contentId } from '../model/identity.ts';
import type { Paper } from '../model/paper.ts';
import { cached } from '../text/cached.ts';

/** An id as it survives being a file's name: without case, a set's suffix, or the mark of a second download. */
function plainId(id: string): string {
  return id
    .normalize('NFC')
    .toLowerCase()
    .replace(/(?<=.)(?: ?\(\d+\)|_(?:train|test|eval|dev))$/, '')
    .replaceAll('_', '-');
}

/**
 * Names a paper by its words, whatever it is called and however it is cut into sentences. The title is left out,
 * because some corpora put the id there.
 */
export const paperDigest = cached(({ text, sentences, sections }: Paper): string => {
  const body = sentences.find(({ section }) => sections[section]!.kind !== 'title')?.start ?? 0;
  return contentId(text.slice(body).replace(/\s+/g, '').normalize('NFKC').toLowerCase());
});

/** What a model was trained on: the papers' ids, and their digests where it recorded them. */
export interface Seen {
  works: readonly string[];
  digests?: readonly string[];
}

/** Tells whether any of these models was trained on a paper. Whatever reports on a model's results asks this. */
export function seenBy(cards: readonly Seen[]): (topic: { id: string; paper: Paper }) => boolean {
  const ids = new Set(cards.flatMap(({ works }) => works.map(plainId)));
  const digests = new Set(cards.flatMap((card) => card.digests ?? []));
  return ({ id, paper }) => ids.has(plainId(id)) || (digests.size > 0 && digests.has(paperDigest(paper)));
}
