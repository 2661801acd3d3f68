import type { Component } from 'svelte';
import type { Mode } from '../app/model/answer.ts';
import type { Place, Screen } from './shared/session.svelte.ts';
import TopicsScreen from './topics/TopicsScreen.svelte';

interface ScreenEntry {
  title: string;
  load: () => Promise<{ default: Component<{ place: Place }> | Component<Record<string, never>> }>;
  /** It shows one topic, and starts afresh for each. */
  ofTopic?: boolean;
  /** It shows proposals or other people's answers, which would spoil answers that are meant to be given unaided. */
  revealing?: boolean;
}

/** These screens bring zod with them, which must be set up first. */
function lazily(load: ScreenEntry['load']): ScreenEntry['load'] {
  return () => import('./shared/no-eval.ts').then(load);
}

export const SCREENS: Record<Screen, ScreenEntry> = {
  topics: { title: 'Topics', load: () => Promise.resolve({ default: TopicsScreen }) },
  annotate: { title: 'Annotate', ofTopic: true, load: lazily(() => import('./annotate/AnnotateScreen.svelte')) },
  adjudicate: {
    title: 'Adjudicate',
    ofTopic: true,
    revealing: true,
    load: lazily(() => import('./adjudicate/AdjudicateScreen.svelte')),
  },
  summarize: { title: 'Summarize', ofTopic: true, load: lazily(() => import('./summarize/SummarizeScreen.svelte')) },
  team: { title: 'Team', load: lazily(() => import('./team/TeamScreen.svelte')) },
  experiments: {
    title: 'Experiments',
    revealing: true,
    load: lazily(() => import('./experiments/ExperimentsScreen.svelte')),
  },
  methods: { title: 'Methods', revealing: true, load: lazily(() => import('./methods/MethodsScreen.svelte')) },
  'new-topic': { title: 'New topic from papers', load: lazily(() => import('./new-topic/NewTopicScreen.svelte')) },
};

export function screensFor(mode: Mode): Screen[] {
  return (Object.keys(SCREENS) as Screen[]).filter((screen) => mode === 'assisted' || !SCREENS[screen].revealing);
}
