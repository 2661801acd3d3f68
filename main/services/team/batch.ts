import { joinedNames } from '../../../app/history/aliases.ts';
import type { Batch } from '../../../app/model/batch.ts';
import { distinctCitances, type Citance } from '../../../app/model/citance.ts';
import { PROJECT, type RevisionKind } from '../../../app/model/revision.ts';
import type { Rows } from '../../../app/model/rows.ts';
import type { Store } from '../../store/store.ts';
import { repairedIn } from '../project/citances.ts';

/** Whether a batch that is answered unaided holds all revisions of a kind, only the annotator's own, or none. */
const UNAIDED: Record<RevisionKind, 'all' | 'own' | 'none'> = {
  edition: 'all',
  pdf: 'all',
  repair: 'all',
  guidelines: 'all',
  scheme: 'all',
  steering: 'all',
  repairRequest: 'own',
  judgement: 'own',
  summary: 'own',
  summaryEdits: 'own',
  alias: 'own',
  ruling: 'none',
  assignment: 'none',
  handout: 'none',
};

/**
 * Hides whose files listed the citances. A citance that only others listed gets a nameless listing. These keep the
 * reading order, so they change nothing when they come back in a merge.
 */
function withoutOthers(listings: readonly Citance[], isOwn: (name: string) => boolean): Citance[] {
  const nameless = distinctCitances(listings).flatMap((citance, position) =>
    citance.listing.by ? { ...citance, listing: { ...citance.listing, by: '', position } } : [],
  );
  return [...listings.filter(({ listing: { by } }) => !by || isOwn(by)), ...nameless];
}

/** What a batch holds of one topic, or of the project's settings for `PROJECT`. It never holds weights. */
export function batchRows(store: Store, batch: Batch, topic: string): Omit<Rows, 'sources'> {
  const joined = joinedNames(store.revisions('alias'));
  const isOwn = (name: string): boolean => batch.for !== null && joined(name) === joined(batch.for);
  const unaided = batch.mode !== 'assisted';
  // Everyone must answer the same text, so a request that holds goes along.
  const standings = [...repairedIn(store, topic).values()];
  const holding = new Set(
    standings.flatMap(({ pending, rivals }) => (rivals.length > 0 ? [] : pending)).map(({ id }) => id),
  );
  const revisions = store.allRevisions(topic).filter(({ id, kind, author, subject }) => {
    const held = unaided && !holding.has(id) ? UNAIDED[kind] : 'all';
    return held === 'all' || (held === 'own' && isOwn(kind === 'alias' ? subject : author));
  });
  if (topic === PROJECT) return { papers: [], citances: [], revisions };
  const editions = new Set(store.revisions('edition', topic).flatMap(({ body }) => body?.paper ?? []));
  const listings = store.citances(topic);
  return {
    papers: [...editions].flatMap((id) => store.paper(id) ?? []),
    citances: unaided ? withoutOthers(listings, isOwn) : listings,
    revisions,
  };
}
