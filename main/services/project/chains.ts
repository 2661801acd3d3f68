import { heads, standing } from '../../../app/history/heads.ts';
import type { Body, Revision, RevisionKind } from '../../../app/model/revision.ts';
import type { Store } from '../../store/store.ts';
import type { Workspace } from '../workspace.ts';

/** Names one chain that all authors edit together, such as the guidelines or a paper's editions. */
export interface ChainKey<Kind extends RevisionKind> {
  kind: Kind;
  topic: string;
  subject: string;
}

function chainOf<Kind extends RevisionKind>(store: Store, { kind, topic, subject }: ChainKey<Kind>): Revision<Kind>[] {
  return store.revisions(kind, topic).filter((revision) => revision.subject === subject);
}

export function currentBody<Kind extends RevisionKind>(store: Store, key: ChainKey<Kind>): Body<Kind> | null {
  return standing(chainOf(store, key))?.current.body ?? null;
}

/** A revision that supersedes every head of the chain. Pass it to `Workspace.add`. */
export function nextRevision<Kind extends RevisionKind>(
  workspace: Workspace,
  key: ChainKey<Kind>,
  body: Body<Kind> | null,
): Revision<Kind> {
  return workspace.revision({ ...key, parents: heads(chainOf(workspace.store, key)).map(({ id }) => id), body });
}
