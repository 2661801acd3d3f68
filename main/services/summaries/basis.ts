import type { GeneratedSummary } from '../../../app/api/summaries.ts';
import { PROPOSAL_STAGES } from '../../../app/methods/pipeline.ts';
import { seenBy, type Seen } from '../../../app/methods/seen-papers.ts';
import { contentId } from '../../../app/model/identity.ts';
import { Refusal } from '../../../app/model/refusal.ts';
import type { LabelledTopic } from '../../../app/model/topic.ts';
import type { Link } from '../../../app/summaries/evidence.ts';
import { startersOf } from '../../engine/engine.ts';
import { activeEngine, type ActiveEngine } from '../engine/active-engine.ts';
import { lineageOf, versionsOf } from '../engine/versions.ts';
import { presentAnnotator } from '../project/settings.ts';
import type { Workspace } from '../workspace.ts';

/**
 * The evidence that an annotator's generated summary stands on. It changes only when they regenerate, so that no
 * sentence comes or goes while they edit. It can be made again, so it is a local setting and no revision.
 */
export interface Basis {
  paper: string;
  links: Link[];
  /** For each citance, a digest of its text and answers. */
  answers: Record<string, string>;
  /** Names the methods that proposed. Their retraining, which follows any answer in any topic, does not change it. */
  lineage: string;
  proposerSawPaper: boolean;
}

/** Stands in for the project file while that cannot be written. */
const unstored = () => new Map<string, Basis>();

const keyOf = (workspace: Workspace, topic: string): string =>
  `summary-basis:${contentId([topic, presentAnnotator(workspace)])}`;

function digestsOf({ citances, labels }: LabelledTopic): Basis['answers'] {
  const answered = Map.groupBy(labels, (label) => label.citance);
  return Object.fromEntries(
    citances.map(({ id, text }) => [id, contentId([text, answered.get(id)?.map(({ answer }) => answer) ?? []])]),
  );
}

function seenByProposer(workspace: Workspace, engine: ActiveEngine): Seen[] {
  const version = versionsOf(workspace, lineageOf(workspace)).find(({ id }) => id === engine.version);
  return [
    ...startersOf({ ...engine, weights: {} }, PROPOSAL_STAGES).map(({ card }) => card),
    { works: version?.topics.map(({ topic }) => topic) ?? [] },
  ];
}

export async function renewBasis(workspace: Workspace, topic: LabelledTopic): Promise<Basis> {
  const key = keyOf(workspace, topic.id);
  const engine = await activeEngine(workspace);
  const basis = {
    paper: topic.paper.id,
    answers: digestsOf(topic),
    lineage: lineageOf(workspace).id,
    proposerSawPaper: seenBy(seenByProposer(workspace, engine))(topic),
    links: await workspace.pool.run('summaries', 'link', { engine, topic }, { lane: 'interactive' }),
  };
  try {
    workspace.store.setLocal(key, basis);
    workspace.kept(unstored).delete(key);
  } catch (error) {
    if (!(error instanceof Refusal && error.code === 'storage')) throw error;
    workspace.kept(unstored).set(key, basis);
  }
  return basis;
}

/** The one that was last made. There is a new one at first, and when the paper's sentences have changed. */
export async function basisOf(workspace: Workspace, topic: LabelledTopic): Promise<Basis> {
  const key = keyOf(workspace, topic.id);
  const kept = workspace.kept(unstored).get(key) ?? workspace.store.local<Basis>(key);
  return kept?.paper === topic.paper.id ? kept : renewBasis(workspace, topic);
}

export function staleness(workspace: Workspace, topic: LabelledTopic, basis: Basis): GeneratedSummary['stale'] {
  const now = digestsOf(topic);
  const citances = Object.keys({ ...basis.answers, ...now }).filter((id) => basis.answers[id] !== now[id]).length;
  const outdated = basis.lineage !== lineageOf(workspace).id && basis.links.some(({ confirmed }) => !confirmed);
  return citances > 0 || outdated ? { citances } : null;
}
