import type { ProjectSettings } from '../../../app/api/project.ts';
import { joinedNames } from '../../../app/history/aliases.ts';
import type { LabelPolicy } from '../../../app/history/labels.ts';
import type { Mode } from '../../../app/model/answer.ts';
import { BATCH, type Batch } from '../../../app/model/batch.ts';
import { SCISUMM_SCHEME, type FacetScheme } from '../../../app/model/facets.ts';
import { PROJECT } from '../../../app/model/revision.ts';
import { modeOfTopic } from '../../../app/model/topic-mode.ts';
import type { Store } from '../../store/store.ts';
import type { Workspace } from '../workspace.ts';
import { currentBody } from './chains.ts';
import { DEFAULT_GUIDELINES } from './default-guidelines.ts';

/** The local setting that lists the topics which came in another batch, each with the mode it was handed out in. */
export const RECEIVED = 'received topics';
export type Received = Batch & { topic: string };

const STRICTEST_FIRST: Mode[] = ['blind', 'reveal', 'assisted'];
export const strictest = (modes: readonly Mode[]): Mode =>
  STRICTEST_FIRST.find((mode) => modes.includes(mode)) ?? 'assisted';

/** The name under which the person at the window appears in a loaded topic. */
export function presentAnnotator({ store, annotator }: Workspace): string {
  return joinedNames(store.revisions('alias'))(annotator);
}

export function schemeOf(store: Store): FacetScheme {
  return currentBody(store, { kind: 'scheme', topic: PROJECT, subject: '' }) ?? SCISUMM_SCHEME;
}

/** Outside a topic the strictest mode holds, since the project's screens show all topics at once. */
function modesOf(workspace: Workspace, batch: Batch | null): Pick<ProjectSettings, 'mode' | 'topicModes'> {
  const { store } = workspace;
  const present = presentAnnotator(workspace);
  const own = batch?.mode ?? currentBody(store, { kind: 'assignment', topic: PROJECT, subject: present })?.mode;
  const received = (store.local<Received[]>(RECEIVED) ?? []).filter((one) => batch ?? one.for === present);
  if (received.length === 0) return { mode: own ?? 'assisted', topicModes: {} };
  const handed = new Map(received.map(({ topic, mode }) => [topic, mode]));
  const modes = store.topicIds().map((topic) => [topic, handed.get(topic) ?? own ?? 'assisted'] as const);
  return { mode: strictest(modes.map(([, mode]) => mode)), topicModes: Object.fromEntries(modes) };
}

export function modeIn(workspace: Workspace, topic: string): Mode {
  return modeOfTopic(modesOf(workspace, workspace.store.local<Batch>(BATCH)), topic);
}

export function settingsOf(workspace: Workspace): ProjectSettings {
  const { store } = workspace;
  const batch = store.local<Batch>(BATCH);
  return {
    ...modesOf(workspace, batch),
    scheme: schemeOf(store),
    guidelines: currentBody(store, { kind: 'guidelines', topic: PROJECT, subject: '' })?.text ?? DEFAULT_GUIDELINES,
    learnFromOthers: currentBody(store, { kind: 'steering', topic: PROJECT, subject: '' })?.learnFromOthers ?? false,
    batchFor: batch?.for ?? null,
  };
}

/** Whether the person at the window has the say over how citances read: they see everyone's work, or are alone. */
export function isLead(workspace: Workspace): boolean {
  const { store } = workspace;
  if (store.local(BATCH)) return false;
  if (settingsOf(workspace).mode === 'assisted') return true;
  const present = presentAnnotator(workspace);
  const joined = joinedNames(store.revisions('alias'));
  const authors = store.all<{ author: string }>("SELECT DISTINCT author FROM revisions WHERE kind = 'judgement'");
  return !store.local(RECEIVED) && authors.every(({ author }) => joined(author) === present);
}

/** Whose requests for repairs hold on the screen. A lead sees how each citance stands for everyone. */
export function viewerOf(workspace: Workspace): string | undefined {
  return isLead(workspace) ? undefined : presentAnnotator(workspace);
}

/** The answers that may steer the present annotator's proposals. */
export function steeringPolicy(workspace: Workspace): LabelPolicy {
  return settingsOf(workspace).learnFromOthers
    ? { use: 'best' }
    : { use: 'own', annotator: presentAnnotator(workspace) };
}
