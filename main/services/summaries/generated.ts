import type { GeneratedSummary } from '../../../app/api/summaries.ts';
import { labelled } from '../../../app/history/labels.ts';
import { undoStacks } from '../../../app/history/undo.ts';
import { methodOf, registry } from '../../../app/methods/registry.ts';
import { seenBy } from '../../../app/methods/seen-papers.ts';
import type { Summarizer } from '../../../app/methods/summaries/summarizer.ts';
import { Refusal } from '../../../app/model/refusal.ts';
import { type SummaryEdits } from '../../../app/model/summary.ts';
import type { LabelledTopic } from '../../../app/model/topic.ts';
import { arrange } from '../../../app/summaries/edits.ts';
import { startersOf, type Engine } from '../../engine/engine.ts';
import { engineOf } from '../engine/active-engine.ts';
import { proposalSetup } from '../engine/setup.ts';
import { modeIn } from '../project/settings.ts';
import { loadTopic } from '../project/topics.ts';
import type { Workspace } from '../workspace.ts';
import { basisOf, renewBasis, staleness } from './basis.ts';
import { currentEdits, editHistory, revertEdits, saveEdits } from './edits.ts';

/** Every way to a generated summary leads through here. */
function assistedTopic(workspace: Workspace, id: string): LabelledTopic {
  if (modeIn(workspace, id) !== 'assisted') {
    throw new Refusal('not-allowed', 'Generated summaries are shown only in assisted mode. Write your own instead.');
  }
  return { ...labelled(loadTopic(workspace.store, id), { use: 'best' }), summaries: [] };
}

const groups = ({ params }: Summarizer): boolean => Object.hasOwn(params.parse({}) as object, 'byFacet');

/** The project's parameters hold for the project's own summarizer; any other has its defaults. */
function summarizerFor(workspace: Workspace, { method, byFacet }: SummaryEdits): Engine {
  const { recipe, ...paths } = proposalSetup(workspace);
  const params = {
    ...(recipe.summary.method === method && recipe.summary.params),
    ...(groups(methodOf('summary', method)) && { byFacet }),
  };
  return engineOf(workspace, { ...paths, recipe: { ...recipe, summary: { method, params } } });
}

async function generate(workspace: Workspace, topic: LabelledTopic): Promise<GeneratedSummary> {
  const basis = await basisOf(workspace, topic);
  const edits = currentEdits(workspace, topic.paper);
  const { undo, redo } = undoStacks(editHistory(workspace, topic.id));
  const engine = summarizerFor(workspace, edits);
  const links = basis.links.map((link) =>
    edits.confirmedOnly && !link.confirmed ? { ...link, sentences: [], facets: [], ranked: [], weight: 0 } : link,
  );
  const input = { ...edits, links };
  const made = await workspace.pool.run(
    'summaries',
    'summarizeLinks',
    { engine, topic, input },
    { lane: 'interactive' },
  );
  const proposed = methodOf('summary', edits.method).readsLinks && links.some(({ ranked }) => ranked.length > 0);
  return {
    ...made,
    lines: arrange(made.lines, edits.order),
    links,
    edits,
    stale: staleness(workspace, topic, basis),
    trainedOnPaper:
      (proposed && basis.proposerSawPaper) || seenBy(startersOf(engine, ['summary']).map(({ card }) => card))(topic),
    canUndo: undo !== null,
    canRedo: redo !== null,
    methods: registry.summary.map((method) => {
      const { id, label, description, training } = method;
      return { id, label, description, groups: groups(method), targeted: training !== undefined };
    }),
  };
}

export function generatedSummary(workspace: Workspace, topic: string): Promise<GeneratedSummary> {
  return generate(workspace, assistedTopic(workspace, topic));
}

export async function regenerateSummary(workspace: Workspace, id: string): Promise<GeneratedSummary> {
  const topic = assistedTopic(workspace, id);
  await renewBasis(workspace, topic);
  return generate(workspace, topic);
}

export function editSummary(workspace: Workspace, id: string, edits: SummaryEdits): Promise<GeneratedSummary> {
  const topic = assistedTopic(workspace, id);
  // An unknown method is refused before it is stored.
  methodOf('summary', edits.method);
  saveEdits(workspace, topic.paper, edits);
  return generate(workspace, topic);
}

export function revertSummary(workspace: Workspace, id: string, direction: 'undo' | 'redo'): Promise<GeneratedSummary> {
  const topic = assistedTopic(workspace, id);
  revertEdits(workspace, id, direction);
  return generate(workspace, topic);
}
