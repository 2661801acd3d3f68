import { joinedNames } from '../../../app/history/aliases.ts';
import { repairStanding, wordingSeenBy, type RepairChains, type RepairStanding } from '../../../app/history/repairs.ts';
import { distinctCitances, type Citance } from '../../../app/model/citance.ts';
import type { Revision, RevisionKind } from '../../../app/model/revision.ts';
import type { Store } from '../../store/store.ts';

/** A topic's revisions of one kind, with their authors under their joined names. */
export function authored<Kind extends RevisionKind>(store: Store, kind: Kind, topic?: string): Revision<Kind>[] {
  const joined = joinedNames(store.revisions('alias'));
  return store.revisions(kind, topic).map((revision) => ({ ...revision, author: joined(revision.author) }));
}

export interface Repaired extends RepairStanding {
  listed: Citance;
  chains: RepairChains;
}

const bySubject = <R extends Revision>(revisions: R[]): Map<string, R[]> =>
  Map.groupBy(revisions, ({ subject }) => subject);

/** By id, the citances of a topic that someone has repaired or asked to. */
export function repairedIn(store: Store, topic: string): Map<string, Repaired> {
  const repairs = bySubject(authored(store, 'repair', topic));
  const requests = bySubject(authored(store, 'repairRequest', topic));
  if (repairs.size + requests.size === 0) return new Map();
  const answers = bySubject<Revision<'judgement' | 'ruling'>>([
    ...authored(store, 'judgement', topic),
    ...authored(store, 'ruling', topic),
  ]);
  const touched = distinctCitances(store.citances(topic)).filter(({ id }) => repairs.has(id) || requests.has(id));
  return new Map(
    touched.map((listed) => {
      const { id } = listed;
      const chains = {
        repairs: repairs.get(id) ?? [],
        requests: requests.get(id) ?? [],
        answers: answers.get(id) ?? [],
      };
      return [id, { ...repairStanding(listed, chains), listed, chains }];
    }),
  );
}

interface View {
  /** Prefers that annotator's order and numbers. */
  listedBy?: string;
  /** That annotator's own requests for repairs hold. */
  viewer?: string;
}

/** In reading order, repaired, without the rejected ones. */
export function citancesOf(
  store: Store,
  topic: string,
  { listedBy, viewer }: View = {},
  repaired = repairedIn(store, topic),
): Citance[] {
  return distinctCitances(store.citances(topic), listedBy).flatMap((citance) => {
    const standing = repaired.get(citance.id);
    if (!standing) return citance;
    const { text, sids, rejected } = wordingSeenBy(standing, viewer);
    return rejected ? [] : { ...citance, text, sids };
  });
}
