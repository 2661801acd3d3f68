import { randomUUID } from 'node:crypto';
import type { ModelVersion } from '../../../app/api/learning.ts';
import type { Weights } from '../../../app/methods/pipeline.ts';
import type { LearntQuestions } from '../../../app/methods/questions/classifier.ts';
import { contentId } from '../../../app/model/identity.ts';
import { shelf, type Shelf } from '../../store/shelf.ts';
import { presentAnnotator, steeringPolicy } from '../project/settings.ts';
import type { Workspace } from '../workspace.ts';
import { filedUnder } from './first-release.ts';
import { proposalSetup } from './setup.ts';

/** The bundled weights, or no weights for a method that has none. */
export const STARTER = 'starter';

/** A version of the default models takes about 0.1 MB, and one is made after nearly every answer. */
const MOST_VERSIONS = 10;
const NEWEST_KEPT = 4;

/** Versions follow one another for one annotator, one choice of methods, and one rule of whose answers count. */
export interface Lineage {
  id: string;
  annotator: string;
}

interface VersionCard extends Omit<ModelVersion, 'label'> {
  lineage: Lineage;
  /** From 1, within the lineage. */
  number: number;
}

interface VersionContent {
  weights: Weights;
  questions?: LearntQuestions;
  /** For each citance that it learnt from, the revisions of its answers. */
  learnt: Record<string, string>;
}

interface InUse {
  active: string;
  /** The annotator went back to this version, so corrections do not replace it. */
  held: boolean;
}

const shelfOf = ({ store }: Workspace): Shelf<VersionCard, VersionContent> => shelf(store, 'models');

export function lineageOf(workspace: Workspace): Lineage {
  const { recipe, ...paths } = proposalSetup(workspace);
  const files = [paths.vectors, paths.lexicon, ...(paths.proposals === undefined ? [] : [paths.proposals])];
  const annotator = presentAnnotator(workspace);
  const id = contentId([annotator, steeringPolicy(workspace), recipe.context, filedUnder(recipe.facets), ...files]);
  return { id, annotator };
}

/** Oldest first. */
export function versionsOf(workspace: Workspace, { id }: Lineage): VersionCard[] {
  return shelfOf(workspace)
    .cards()
    .filter(({ lineage }) => lineage.id === id);
}

export function inUse(workspace: Workspace, lineage: Lineage): InUse {
  const chosen = workspace.store.local<InUse>(`model:${lineage.id}`);
  const exists = chosen?.active === STARTER || versionsOf(workspace, lineage).some(({ id }) => id === chosen?.active);
  return chosen && exists ? chosen : { active: STARTER, held: false };
}

export function putInUse({ store }: Workspace, lineage: Lineage, chosen: InUse): void {
  store.setLocal(`model:${lineage.id}`, chosen);
}

/**
 * The answers that are known to do the model no harm. Retraining follows nearly every answer, and one answer never makes
 * a clear difference, so new ones are tried together against these.
 */
export function vouchedFor(workspace: Workspace, lineage: Lineage): VersionContent['learnt'] {
  const vouched = workspace.store.local<VersionContent['learnt']>(`vouched:${lineage.id}`);
  return vouched ?? contentOf(workspace, inUse(workspace, lineage).active).learnt;
}

export function vouchFor({ store }: Workspace, lineage: Lineage, learnt: VersionContent['learnt']): void {
  store.setLocal(`vouched:${lineage.id}`, learnt);
}

const lastRead = () => new Map<string, VersionContent>();

export function contentOf(workspace: Workspace, id: string): VersionContent {
  const remembered = workspace.kept(lastRead);
  const content = remembered.get(id) ?? shelfOf(workspace).content(id) ?? { weights: {}, learnt: {} };
  remembered.clear();
  remembered.set(id, content);
  return content;
}

/** The version to give up: of the older ones, one that did worse, or else that whose neighbours are closest. */
function leastMissed(versions: readonly VersionCard[], active: string): VersionCard {
  const gap = (at: number): number => versions[at + 1]!.number - (versions[at - 1]?.number ?? -Infinity);
  const older = [...versions.slice(0, -NEWEST_KEPT).keys()].filter((at) => versions[at]!.id !== active);
  return versions[older.find((at) => versions[at]!.worseAt) ?? older.sort((a, b) => gap(a) - gap(b))[0]!]!;
}

/** Keeps a version and, unless it did worse, puts it in use. Of the annotator's other lineages only the version in use is kept. */
export function addVersion(
  workspace: Workspace,
  lineage: Lineage,
  { topics, worseAt }: Pick<ModelVersion, 'topics' | 'worseAt'>,
  content: VersionContent,
): void {
  const models = shelfOf(workspace);
  const earlier = versionsOf(workspace, lineage);
  const card: VersionCard = {
    id: randomUUID(),
    lineage,
    number: (earlier.at(-1)?.number ?? 0) + 1,
    at: workspace.now().toISOString(),
    answers: topics.reduce((sum, { answers }) => sum + answers, 0),
    topics,
    worseAt,
  };
  workspace.store.transaction(() => {
    models.put(card.id, card, content);
    if (!worseAt) putInUse(workspace, lineage, { active: card.id, held: false });

    const { active } = inUse(workspace, lineage);
    if (earlier.length >= MOST_VERSIONS) models.remove(leastMissed([...earlier, card], active).id);
    for (const { id, lineage: other } of models.cards()) {
      const abandoned = other.annotator === lineage.annotator && other.id !== lineage.id;
      if (abandoned && inUse(workspace, other).active !== id) models.remove(id);
    }
  });
  workspace.kept(lastRead).set(card.id, content);
}
