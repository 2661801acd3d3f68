import { joinedNames } from '../../../app/history/aliases.ts';
import { distinctCitances, type Citance } from '../../../app/model/citance.ts';
import { bodySchemas, PROJECT, type Revision, type RevisionKind } from '../../../app/model/revision.ts';
import type { Rows } from '../../../app/model/rows.ts';
import type { Store } from '../../store/store.ts';
import type { Batch } from '../project/settings.ts';

/** Whether a batch that is answered unaided holds all revisions of a kind, only the annotator's own, or none. */
const UNAIDED: Record<RevisionKind, 'all' | 'own' | 'none'> = {
  edition: 'all',
  pdf: 'all',
  repair: 'all',
  guidelines: 'all',
  scheme: 'all',
  steering: 'all',
  judgement: 'own',
  summary: 'own',
  summaryEdits: 'own',
  alias: 'own',
  ruling: 'none',
  assignment: 'none',
};

/** Of every kind, in one topic or in the whole project. */
export function allRevisions(store: Store, topic?: string): Revision[] {
  return (Object.keys(bodySchemas) as RevisionKind[]).flatMap((kind) => store.revisions(kind, topic));
}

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

/** What a batch holds of one topic, or of the project's settings for `PROJECT`. It never holds a model. */
export function batchRows(store: Store, batch: Batch, topic: string): Omit<Rows, 'sources'> {
  const joined = joinedNames(store.revisions('alias'));
  const isOwn = (name: string): boolean => batch.for !== null && joined(name) === joined(batch.for);
  const unaided = batch.mode !== 'assisted';
  const revisions = allRevisions(store, topic).filter(({ kind, author, subject }) => {
    const held = unaided ? UNAIDED[kind] : 'all';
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
