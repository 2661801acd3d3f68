import { untrack } from 'svelte';
import type { ProjectSettings } from '../../app/api/project.ts';
import type { ChosenPath } from '../../app/api/request.ts';
import type { ShellState } from '../../app/api/shell.ts';
import type { InputOf } from '../../app/api/table.ts';
import { SCISUMM_SCHEME } from '../../app/model/facets.ts';
import { Refusal } from '../../app/model/refusal.ts';
import { modeOfTopic } from '../../app/model/topic-mode.ts';
import { dismissAll, reportError } from './activity.svelte.ts';
import { call } from './api.svelte.ts';
import type { Surroundings } from './surroundings.ts';

export type Screen =
  'topics' | 'annotate' | 'adjudicate' | 'summarize' | 'team' | 'experiments' | 'methods' | 'new-topic';

/** Where the annotator is. Each screen gets it as its `place` prop. */
export interface Place {
  screen: Screen;
  /** The topic last worked on. It carries over from screen to screen. */
  topic?: string;
  citance?: string;
  /** On the Annotate screen: start at a citance that has no answer yet. */
  resume?: true;
  /** Files that were dropped for this screen. */
  files?: ChosenPath[];
  /** On the New topic screen: add citing papers to `topic`, and make no new one. */
  extend?: true;
}

const NO_PROJECT: ProjectSettings = {
  mode: 'assisted',
  topicModes: {},
  scheme: SCISUMM_SCHEME,
  guidelines: '',
  learnFromOthers: false,
  batchFor: null,
};

class Session {
  shell = $state.raw<ShellState | null>(null);
  project = $state.raw(NO_PROJECT);
  place = $state.raw<Place>({ screen: 'topics' });
  /** On the screens of one topic, the mode is that topic's. */
  readonly settings: ProjectSettings = $derived.by(() => {
    const { screen, topic } = this.place;
    const isInTopic = topic !== undefined && (screen === 'annotate' || screen === 'summarize');
    const mode = isInTopic ? modeOfTopic(this.project, topic) : this.project.mode;
    return mode === this.project.mode ? this.project : { ...this.project, mode };
  });
  /** Tells one project and annotator from the next. */
  readonly key = $derived(JSON.stringify([this.shell?.project?.id, this.shell?.project?.path, this.shell?.annotator]));
}
export const session = new Session();

/** A value that `remember` stored for this project and annotator, perhaps before a restart. */
export function recalled<Value>(key: string): Value | undefined {
  return session.shell?.remembered[key] as Value | undefined;
}

export function remember(key: string, value: unknown): void {
  const json = JSON.parse(JSON.stringify(value)) as InputOf<'shell.remember'>['value'];
  if (session.shell) session.shell.remembered[key] = json;
  void call('shell.remember', { key, value: json });
}

export function go(place: Place): void {
  session.place = { topic: session.place.topic, ...place };
  remember('place', { screen: place.screen, topic: session.place.topic });
}

export async function refreshSettings(): Promise<void> {
  session.project = await call('project.settings', {});
}

/** Reads who is working on which project, and returns them to where they left off. */
export async function refreshSession(): Promise<void> {
  const shell = await call('shell.state', {});
  const settings = shell.project ? await call('project.settings', {}) : NO_PROJECT;
  const before = session.key;
  Object.assign(session, { shell, project: settings });
  if (session.key !== before) {
    session.place = recalled<Place>('place') ?? { screen: 'topics' };
    dismissAll();
  }
  if (shell.problem) reportError(new Refusal('storage', shell.problem));
}

export function windowSurroundings(): Surroundings {
  const key = untrack(() => session.key);
  return {
    call,
    recalled,
    // Another project or person may have taken over meanwhile.
    remember: (name, value) => void (session.key === key && remember(name, value)),
    settings: () => session.settings,
    reportError,
    now: () => performance.now(),
  };
}
