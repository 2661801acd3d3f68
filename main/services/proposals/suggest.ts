import type { Proposal } from '../../../app/api/proposals.ts';
import { labelled } from '../../../app/history/labels.ts';
import { completeRecipe } from '../../../app/methods/recipe.ts';
import { methodOf } from '../../../app/methods/registry.ts';
import { canonicalJson } from '../../../app/model/identity.ts';
import type { Span } from '../../../app/model/paper.ts';
import { Refusal } from '../../../app/model/refusal.ts';
import type { Question } from '../../jobs/tasks/proposals.ts';
import { settingsOf, steeringPolicy } from '../project/settings.ts';
import { loadTopic } from '../project/topics.ts';
import type { Workspace } from '../workspace.ts';
import { activeEngine, engineOf, type ActiveEngine } from './active-engine.ts';
import { retrainingOf } from './retraining.ts';
import { STARTER } from './versions.ts';

async function ask({ pool }: Workspace, active: ActiveEngine, question: Question): Promise<Proposal> {
  const { version, caveat, ...engine } = active;
  const key = canonicalJson([engine.recipe, engine.env, version]);
  // No signal: cancelling would end the thread, and its analyses with it.
  const send = (sent: typeof engine | null) =>
    pool.run('proposals', 'suggest', { key, engine: sent, question }, { lane: 'interactive' });
  const suggestion = (await send(null)) ?? (await send(engine))!;
  const { id, training } = methodOf('context', engine.recipe.context.method);
  return { ...suggestion, method: id, model: training ? version : id, caveat };
}

/** A proposal for a citance or, given the annotator's own spans, only their facet. Null in blind mode. */
export async function suggest(
  workspace: Workspace,
  about: { topic: string; citance: string; spans?: Span[] },
): Promise<Proposal | null> {
  if (settingsOf(workspace).mode === 'blind') return null;
  retrainingOf(workspace);
  const topic = { ...labelled(loadTopic(workspace.store, about.topic), steeringPolicy(workspace)), summaries: [] };
  const citance = topic.citances.findIndex(({ id }) => id === about.citance);
  if (citance < 0) throw new Refusal('not-found', `${about.topic} no longer has this citance. Open the topic again.`);
  const question = { topic, citance, spans: about.spans ?? null };
  try {
    return await ask(workspace, activeEngine(workspace), question);
  } catch (error) {
    if (!(error instanceof Refusal) || error.code === 'internal') throw error;
    // A lab's vectors or lexicon have gone missing or bad. That must not stop the annotating.
    const caveat = `${error.message} The bundled methods stand in until that is put right on the Methods screen.`;
    return ask(workspace, { ...engineOf(workspace, { recipe: completeRecipe() }), version: STARTER, caveat }, question);
  }
}
