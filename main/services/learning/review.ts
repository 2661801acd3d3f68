import type { ModelReview } from '../../../app/api/learning.ts';
import { activeEngine, engineOf } from '../engine/active-engine.ts';
import { correctedTopics } from '../engine/learn.ts';
import { proposalSetup } from '../engine/setup.ts';
import { contentOf, lineageOf, STARTER, versionsOf } from '../engine/versions.ts';
import type { Job, Workspace } from '../workspace.ts';

/** Scores the kept versions on the answers that may steer, and says what the one in use has learnt. */
export async function reviewModels(workspace: Workspace, { signal }: Job): Promise<ModelReview> {
  const topics = (await correctedTopics(workspace, signal)).map(({ topic }) => topic);
  const kept = versionsOf(workspace, lineageOf(workspace)).map(({ id, topics: learnt }) => ({
    id,
    weights: contentOf(workspace, id).weights,
    works: learnt.map(({ topic }) => topic),
  }));
  const versions = [...kept, { id: STARTER, weights: {}, works: [] }];
  const { version, caveat, ...active } = await activeEngine(workspace);
  const engine = engineOf(workspace, proposalSetup(workspace));
  const options = { lane: 'batch', signal } as const;
  const [scores, lessons] = await Promise.all([
    workspace.pool.run('learning', 'scores', { engine, topics, versions }, options),
    version === STARTER || caveat ? [] : workspace.pool.run('learning', 'lessons', { engine: active, topics }, options),
  ]);
  return { scores, lessons };
}
