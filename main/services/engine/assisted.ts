import { standingsBySubject } from '../../../app/history/heads.ts';
import type { Answer } from '../../../app/model/answer.ts';
import { byText } from '../../../app/model/identity.ts';
import type { Bout, Skill } from '../../../app/model/learning.ts';
import type { Revision } from '../../../app/model/revision.ts';
import { sidsOf } from '../../../app/model/spans.ts';
import type { Store } from '../../store/store.ts';

/** An answer that was given with candidates on show. It has bouts if the starter could be compared. */
export interface Assisted extends Partial<Record<Skill, Bout>> {
  at: string;
  hit: boolean;
}

/**
 * Holds each of one person's present answers against the first proposal that they were shown for it. A later one may
 * come from a model that has learnt the answer.
 */
export function assistedAnswers(store: Store, own: readonly Revision<'judgement'>[]): Assisted[] {
  const standings = standingsBySubject(own);
  const helped = own
    .filter(({ body }) => typeof body?.shown === 'object' && body.shown.depth !== 0)
    .sort((a, b) => byText(a.at ?? '', b.at ?? ''));
  return [...Map.groupBy(helped, ({ subject }) => subject)].flatMap(([citance, [first]]) => {
    const { shown, answer: then } = first!.body!;
    const now = standings.get(citance)?.current.body?.answer;
    // Sentences are numbered by edition.
    const editionOf = (answer: Answer): string | null => (answer.kind === 'spans' ? answer.paper : null);
    const answer = now && editionOf(now) && editionOf(then) && editionOf(now) !== editionOf(then) ? then : now;
    if (answer?.kind !== 'spans' || typeof shown === 'string') return [];
    const picked = sidsOf(store.paper(answer.paper) ?? { sentences: [] }, answer.spans);
    const holds = ({ candidates }: { candidates: number[] }): boolean => picked.some((sid) => candidates.includes(sid));
    const names = ({ facet }: { facet: string | null }): boolean => answer.facets.some((given) => given === facet);
    const { starter } = shown;
    return {
      at: first!.at ?? '',
      hit: holds(shown),
      spans: starter && { yours: holds(shown), starter: holds(starter) },
      facets: starter && answer.facets.length > 0 ? { yours: names(shown), starter: names(starter) } : undefined,
    };
  });
}
