import { heads } from '../../../app/history/heads.ts';
import { type Body, type Revision, type RevisionKind, isImported } from '../../../app/model/revision.ts';

export type Settlement =
  /** The project says so already, or someone has moved on from it. */
  | { outcome: 'known'; parents?: never }
  /** It `replaces` earlier imports, and `rivals` what a person did here. */
  | { outcome: 'new' | 'replaces' | 'rivals'; parents: string[] };

/** Where an imported value goes in its chain. A later import supersedes an earlier one, but never a person's work. */
export function settle<Kind extends RevisionKind>(
  chain: readonly Revision<Kind>[],
  isSame: (body: Body<Kind>) => boolean,
): Settlement {
  const ends = heads(chain);
  const edited = !ends.every(isImported);
  if ((edited ? chain : ends).some(({ body }) => body && isSame(body))) return { outcome: 'known' };
  const parents = ends
    .filter(isImported)
    .map(({ id }) => id)
    .sort();
  return { outcome: edited ? 'rivals' : ends.length > 0 ? 'replaces' : 'new', parents };
}
