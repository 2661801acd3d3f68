<!-- @component The commands that every screen has, and their dialogs. -->
<script lang="ts">
  import { notify } from '../shared/activity.svelte.ts';
  import { call } from '../shared/api.svelte.ts';
  import Chooser from '../shared/Chooser.svelte';
  import { commands, keyLabel, offerCommands, type Command } from '../shared/commands.svelte.ts';
  import { createProject, ensureProject, openProject, PROJECT_ENDING } from '../shared/project-files.ts';
  import { go, recalled, remember, session, type Screen } from '../shared/session.svelte.ts';
  import AnnotatorDialog from './AnnotatorDialog.svelte';
  import GuidelinesDialog from './GuidelinesDialog.svelte';
  import KeysDialog from './KeysDialog.svelte';
  import SnapshotsDialog from './SnapshotsDialog.svelte';

  const { tabs }: { tabs: { screen: Screen; title: string }[] } = $props();

  const ZOOM = { min: 0.8, max: 1.8, step: 0.1 };
  let dialog = $state<'palette' | 'keys' | 'annotator' | 'guidelines' | 'snapshots' | null>(null);
  let zoom = $derived(recalled<number>('zoom') ?? 1);
  const onclose = (): void => void (dialog = null);

  $effect(() => document.documentElement.style.setProperty('--zoom', String(zoom)));

  function zoomTo(factor: number): void {
    zoom = Math.min(ZOOM.max, Math.max(ZOOM.min, factor));
    remember('zoom', zoom);
  }

  async function chooseProject(): Promise<void> {
    const [path] = await call('shell.choose', { what: 'file', title: 'Open a project', extensions: [PROJECT_ENDING] });
    if (path) await openProject(path);
  }

  async function newTopic(): Promise<void> {
    if (await ensureProject('Citations')) go({ screen: 'new-topic' });
  }

  const always: Command[] = [
    { id: 'palette', title: 'Commands', keys: ['Mod+K'], run: () => (dialog = 'palette') },
    { id: 'keys', title: 'Show the keys', keys: ['?'], run: () => (dialog = 'keys') },
    { id: 'project.open', title: 'Open a project', keys: ['Mod+O'], run: chooseProject },
    { id: 'project.new', title: 'New project', run: () => createProject('Citations') },
    { id: 'go.new-topic', title: 'New topic from papers', run: newTopic },
    { id: 'snapshots', title: 'Restore a snapshot', run: () => (dialog = 'snapshots') },
    { id: 'annotator', title: 'Change annotator', run: () => (dialog = 'annotator') },
  ].map((command) => ({ ...command, group: 'Everywhere' }));

  const withProject = (): Command[] => [
    ...[
      {
        id: 'snapshot',
        title: 'Take a snapshot',
        run: () => call('project.snapshot', {}).then(() => notify('Took a snapshot.')),
      },
      { id: 'guidelines', title: 'Guidelines', keys: ['g'], run: () => (dialog = 'guidelines') },
      { id: 'text.larger', title: 'Larger text', keys: ['Mod+=', 'Mod++'], run: () => zoomTo(zoom + ZOOM.step) },
      { id: 'text.smaller', title: 'Smaller text', keys: ['Mod+-'], run: () => zoomTo(zoom - ZOOM.step) },
      { id: 'text.usual', title: 'Usual text size', keys: ['Mod+0'], run: () => zoomTo(1) },
      { id: 'project.close', title: 'Close the project', run: () => call('shell.close', {}) },
    ].map((command) => ({ ...command, group: 'Everywhere' })),
    ...tabs.map(({ screen, title }, index) => ({
      id: `go.${screen}`,
      title: `Go to ${title}`,
      group: 'Screens',
      keys: [`Mod+${index + 1}`],
      run: () => go({ screen }),
    })),
  ];

  const choices = $derived(
    commands.all
      .filter(({ id, hidden }) => !hidden && id !== 'palette')
      .map(({ title, keys, run }) => ({ title, run, key: keys?.[0] && keyLabel(keys[0]) })),
  );

  offerCommands(() => [...always, ...(session.shell?.project ? withProject() : [])]);
</script>

{#if dialog === 'palette'}
  <Chooser title="Commands" {choices} {onclose} />
{:else if dialog === 'keys'}
  <KeysDialog {onclose} />
{:else if dialog === 'annotator'}
  <AnnotatorDialog {onclose} />
{:else if dialog === 'guidelines'}
  <GuidelinesDialog {onclose} />
{:else if dialog === 'snapshots'}
  <SnapshotsDialog {onclose} />
{/if}
