import { BATCH, type Batch } from '../../../app/model/batch.ts';
import type { Rows } from '../../../app/model/rows.ts';
import type { Mode } from '../../../app/model/answer.ts';
import { PROVENANCE_LABELS } from '../../../app/model/agreement.ts';
import { someOf } from '../../../app/model/wording.ts';
import type { ProjectRows } from '../../store/copies.ts';
import { keepProposals } from '../../store/kept-proposals.ts';
import type { Store } from '../../store/store.ts';
import { topicsIn } from './counts.ts';
import { RECEIVED, strictest, type Received } from './settings.ts';

/**
 * Call this before a batch's rows are added. Its topics keep their mode: in a batch for whoever opens it, and in any
 * other project for the annotator whom they were meant for, if they are new there. Returns what to announce.
 */
export function receiveBatch(
  store: Store,
  { batch, revisions }: Pick<Rows, 'revisions'> & { batch: Batch | null },
): string[] {
  const own = store.local<Batch>(BATCH);
  if (!batch) return [];
  const held = new Set(store.topicIds());
  const known = new Map(store.local<Received[]>(RECEIVED)?.map((one) => [one.topic, one]));
  const arriving = topicsIn(revisions).flatMap((topic): Received | [] => {
    const now: Mode = known.get(topic)?.mode ?? own?.mode ?? 'assisted';
    const mode = held.has(topic) ? strictest([now, batch.mode]) : batch.mode;
    return mode === now || (!own && (held.has(topic) || batch.for === null)) ? [] : { ...batch, topic, mode };
  });
  if (arriving.length === 0) return [];
  for (const one of arriving) known.set(one.topic, one);
  store.setLocal(RECEIVED, [...known.values()]);
  const topics = someOf(arriving.map(({ topic }) => topic));
  return [
    `The mode of ${topics} stays as it was handed out${own ? '' : ` to ${batch.for}`}: ${PROVENANCE_LABELS[batch.mode]}.`,
  ];
}

/** Call this before another project's rows are added. Topics that are new here bring their outside proposals along. */
export function receiveProposals(store: Store, { proposals }: Pick<ProjectRows, 'proposals'>): void {
  const held = new Set(store.topicIds());
  keepProposals(
    store,
    proposals.filter(({ topic }) => !held.has(topic)),
  );
}
