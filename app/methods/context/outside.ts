import { OUTSIDE } from '../../model/outside-run.ts';
import { Refusal } from '../../model/refusal.ts';
import { indexesBySid } from '../features/outside-rank.ts';
import { listwise } from './listwise/index.ts';

/** Its parameters and its weights are those of the ranker that stands in for the citances that the run lacks. */
export const outside: typeof listwise = {
  ...listwise,
  id: OUTSIDE,
  label: 'A run from elsewhere',
  description: "Proposes what another model's run ranks. The listwise ranker stands in for the citances that it lacks.",
  source: 'Whichever model made the run',
  needs: (params) => ['proposals', ...listwise.needs!(params)],
  training: { ...listwise.training!, startsAs: listwise.id, weights: undefined },
  prepare(topic, params, model, env) {
    const { proposals } = env;
    if (!proposals)
      throw new Refusal('bad-input', `${OUTSIDE} needs a run to propose from.`, { options: ['proposals'] });
    const indexOf = indexesBySid(topic);
    let standIn: ReturnType<typeof listwise.prepare> | undefined;
    return (input) => {
      const given = proposals.get(input.citance.source.id);
      if (!given) return (standIn ??= listwise.prepare(topic, params, model, env))(input);
      const ranked = new Map(
        given.ranking.flatMap((one) => (indexOf.has(one.sid) ? [[indexOf.get(one.sid)!, one] as const] : [])),
      );
      const hasScores = given.ranking.every(({ score }) => score !== undefined);
      const scores = new Float64Array(topic.sentences.length).fill(-Infinity);
      [...ranked].forEach(([index, { score }], rank) => (scores[index] = hasScores ? score! : 1 / (rank + 1)));
      return {
        scores,
        listed: [...ranked.keys()],
        chosen: given.sids.flatMap((sid) => indexOf.get(sid) ?? []),
        reasons: (sentence) => [ranked.get(sentence)?.reason ?? []].flat(),
      };
    };
  },
  facetFor(topic, { citance, sentences, proposed }, env) {
    const given = env.proposals?.get(citance.source.id);
    const isMeant = proposed ?? sentences.some((index) => given?.sids.includes(topic.paper.sentences[index]!.sid!));
    return isMeant ? (given?.facet ?? null) : null;
  },
};
