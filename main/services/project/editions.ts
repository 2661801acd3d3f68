import { heads } from '../../../app/history/heads.ts';
import type { Paper } from '../../../app/model/paper.ts';
import { importedRevision, type Revision } from '../../../app/model/revision.ts';
import type { Rows } from '../../../app/model/rows.ts';
import type { Store } from '../../store/store.ts';
import type { Workspace } from '../workspace.ts';

type Chain = readonly Revision<'edition'>[];

/** A topic's editions, by work. */
export function editionChains(store: Store, topic: string): Map<string, Chain> {
  return Map.groupBy(store.revisions('edition', topic), ({ subject }) => subject);
}

/**
 * The rows that make a paper the current edition of its work. A work has only one, so it supersedes all of `chain`. It
 * is the annotator's doing if a workspace is given, and otherwise an import's, the same for all who read that file.
 */
export function editionRows(
  topic: string,
  paper: Paper,
  chain: Chain = [],
  by?: Workspace,
): Pick<Rows, 'papers' | 'revisions'> {
  const edition = { kind: 'edition', topic, subject: paper.work, body: { paper: paper.id } } as const;
  const parents = heads(chain)
    .map(({ id }) => id)
    .sort();
  const revision = by ? by.revision({ ...edition, parents }) : importedRevision({ ...edition, author: '' }, parents);
  return { papers: [paper], revisions: [revision] };
}
