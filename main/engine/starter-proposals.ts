import { bestSentences } from '../../app/methods/context/selection.ts';
import { proposer } from '../../app/methods/pipeline.ts';
import { completeRecipe } from '../../app/methods/recipe.ts';
import { seenBy } from '../../app/methods/seen-papers.ts';
import type { FacetScheme } from '../../app/model/facets.ts';
import type { Report } from '../../app/model/progress.ts';
import { DEFAULT_SEED } from '../../app/model/recipe.ts';
import type { Topic } from '../../app/model/topic.ts';
import { startEngine, startersOf } from './engine.ts';

/** By citance, the sid that the bundled model ranks first. Papers that it was trained on are left out. */
export async function starterProposals(
  topics: readonly Pick<Topic, 'paper' | 'citances'>[],
  scheme: FacetScheme,
  report: Report,
): Promise<Map<string, number | null>> {
  const engine = { recipe: completeRecipe(), env: { seed: DEFAULT_SEED, scheme }, weights: {} };
  const { recipe, weights, env } = await startEngine(engine, ['context']);
  const isSeen = seenBy(startersOf(engine, ['context']).map(({ card }) => card));
  const tops = new Map<string, number | null>();
  for (const [done, topic] of topics.entries()) {
    if (isSeen({ id: topic.paper.work, paper: topic.paper })) continue;
    report({ step: 'Proposing for blind answers', done, total: topics.length });
    const prepared = proposer(recipe, weights, topic, env);
    for (const citance of prepared.topic.citances) {
      const [best = -1] = bestSentences(topic.paper, prepared.rank(citance, []).scores, 1);
      tops.set(citance.source.id, topic.paper.sentences[best]?.sid ?? null);
    }
  }
  return tops;
}
