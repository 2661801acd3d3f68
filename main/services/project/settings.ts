import type { ProjectSettings } from '../../../app/api/project.ts';
import { joinedNames } from '../../../app/history/aliases.ts';
import type { LabelPolicy } from '../../../app/history/labels.ts';
import type { Mode } from '../../../app/model/answer.ts';
import { SCISUMM_SCHEME, type FacetScheme } from '../../../app/model/facets.ts';
import { PROJECT } from '../../../app/model/revision.ts';
import type { Store } from '../../store/store.ts';
import type { Workspace } from '../workspace.ts';
import { currentBody } from './chains.ts';
import { DEFAULT_GUIDELINES } from './default-guidelines.ts';

/** The local setting that marks a file as a batch. Its mode holds for whoever opens the file. */
export const BATCH = 'batch';
export interface Batch {
  for: string | null;
  mode: Mode;
}

/** The name under which the person at the window appears in a loaded topic. */
export function presentAnnotator({ store, annotator }: Workspace): string {
  return joinedNames(store.revisions('alias'))(annotator);
}

export function schemeOf(store: Store): FacetScheme {
  return currentBody(store, { kind: 'scheme', topic: PROJECT, subject: '' }) ?? SCISUMM_SCHEME;
}

export function settingsOf(workspace: Workspace): ProjectSettings {
  const { store } = workspace;
  const batch = store.local<Batch>(BATCH);
  const assigned = currentBody(store, { kind: 'assignment', topic: PROJECT, subject: presentAnnotator(workspace) });
  return {
    mode: batch?.mode ?? assigned?.mode ?? 'assisted',
    scheme: schemeOf(store),
    guidelines: currentBody(store, { kind: 'guidelines', topic: PROJECT, subject: '' })?.text ?? DEFAULT_GUIDELINES,
    learnFromOthers: currentBody(store, { kind: 'steering', topic: PROJECT, subject: '' })?.learnFromOthers ?? false,
    batchFor: batch?.for ?? null,
  };
}

/** The answers that may steer the present annotator's proposals. */
export function steeringPolicy(workspace: Workspace): LabelPolicy {
  return settingsOf(workspace).learnFromOthers
    ? { use: 'best' }
    : { use: 'own', annotator: presentAnnotator(workspace) };
}
