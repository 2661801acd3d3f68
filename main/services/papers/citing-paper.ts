import type { CitingReview } from '../../../app/api/papers.ts';
import type { FoundCitance } from '../../../app/formats/citations/citances.ts';
import type { Paper } from '../../../app/model/paper.ts';
import { sidsOfQuote } from '../../../app/text/overlap.ts';
import type { Store } from '../../store/store.ts';
import type { PdfFile } from './files.ts';
import { samePaper } from './same-works.ts';
import type { TopicAdditions } from './topic-additions.ts';

export const idTaken = (work: string): string =>
  `the topic already has another paper with the id "${work}". Rename the file.`;

/**
 * Adds a citing paper with its citances. An edition that the topic has stays, with its ids and repairs. Null if that is
 * another paper.
 */
export function addCitingPaper(
  store: Store,
  additions: TopicAdditions,
  { fresh, pdf }: { fresh: Paper; pdf: PdfFile | null },
  found: readonly FoundCitance[],
): { edition: Paper; citances: CitingReview['citances'] } | null {
  const held = additions.editions.get(fresh.work) ?? fresh.id;
  const edition = (held !== fresh.id && store.paper(held)) || fresh;
  const isReread = edition.text !== fresh.text;
  if (fresh.work === additions.topic || (isReread && !samePaper(fresh.text, edition.text))) return null;
  additions.addPaper(edition, pdf);
  const citances = found.map((citance) => {
    const sids = isReread ? sidsOfQuote(edition, citance.text) : citance.sids;
    return { ...citance, isNew: additions.addCitance({ ...citance, sids, citing: fresh.work }, isReread) };
  });
  return { edition, citances };
}
