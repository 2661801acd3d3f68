import type { methodRequests, ReadableWeights } from '../../../app/api/methods.ts';
import type { AnyMethod } from '../../../app/methods/method.ts';
import { describeMethods, methodOf } from '../../../app/methods/registry.ts';
import type { KeyTerm } from '../../../app/model/key-term.ts';
import type { Stage } from '../../../app/model/recipe.ts';
import { resourcesIn } from '../../../app/model/resources.ts';
import { starterModel } from '../../engine/engine.ts';
import { activeEngine } from '../engine/active-engine.ts';
import { retrainingOf } from '../engine/retraining.ts';
import { lastParams, proposalSetup, setProposalSetup } from '../engine/setup.ts';
import { lineageOf, versionsOf } from '../engine/versions.ts';
import { modeIn } from '../project/settings.ts';
import { loadTopic } from '../project/topics.ts';
import type { Handlers, Workspace } from '../workspace.ts';

/** Its one thread keeps a lab's file between two look-ups, and reading that file there holds up no proposal. */
const lane = 'training';

async function readableWeights(workspace: Workspace, stage: Stage, id: string): Promise<ReadableWeights | null> {
  const { training }: AnyMethod = methodOf(stage, id);
  if (!training?.weights) return null;
  const { weights, version } = await activeEngine(workspace);
  if (weights[id]) {
    const answers = versionsOf(workspace, lineageOf(workspace)).find((card) => card.id === version)?.answers ?? 0;
    return { answers, weights: training.weights(weights[id]) };
  }
  return training.starter ? { answers: 0, weights: training.weights(starterModel(id).weights[id]) } : null;
}

/** By the paper's id. A paper never changes, so neither do they. */
const knownKeyTerms = () => new Map<string, KeyTerm[]>();

async function keyTerms(workspace: Workspace, topic: string): Promise<KeyTerm[] | null> {
  if (modeIn(workspace, topic) !== 'assisted') return null;
  const { paper } = loadTopic(workspace.store, topic);
  const known = workspace.kept(knownKeyTerms);
  // The tagger is slow to load and large, so it stays out of the thread that proposes.
  const terms = known.get(paper.id) ?? (await workspace.pool.run('methods', 'keyTerms', paper, { lane: 'batch' }));
  known.set(paper.id, terms);
  return terms;
}

export const methodHandlers: Handlers<typeof methodRequests> = {
  async 'methods.overview'(workspace) {
    const { recipe: proposing, caveat } = await activeEngine(workspace);
    return {
      ...proposalSetup(workspace),
      methods: describeMethods(),
      proposing,
      caveat,
      lastParams: lastParams(workspace),
    };
  },
  'methods.use'(workspace, { stage, choice }) {
    const setup = proposalSetup(workspace);
    setProposalSetup(workspace, { ...setup, recipe: { ...setup.recipe, [stage]: choice } });
    retrainingOf(workspace);
  },
  'methods.weights': (workspace, { stage, id }) => readableWeights(workspace, stage, id),
  async 'methods.load'(workspace, { resource, path }, job) {
    if (path) await workspace.pool.run('methods', resource, path.chosenPath, { ...job, lane });
    setProposalSetup(workspace, { ...proposalSetup(workspace), [resource]: path?.chosenPath });
    retrainingOf(workspace);
  },
  'methods.vectors': (workspace) =>
    workspace.pool.run('methods', 'vectors', proposalSetup(workspace).vectors, { lane }),
  'methods.lexicon': (workspace) =>
    workspace.pool.run('methods', 'lexicon', proposalSetup(workspace).lexicon, { lane }),
  'methods.neighbours'(workspace, { word }) {
    return workspace.pool.run('methods', 'neighbourhood', { ...resourcesIn(proposalSetup(workspace)), word }, { lane });
  },
  'methods.keyTerms': (workspace, { topic }) => keyTerms(workspace, topic),
};
