<script lang="ts">
  import { onMount } from 'svelte';
  import CorpusCommands from './corpus/CorpusCommands.svelte';
  import AppCommands from './frame/AppCommands.svelte';
  import BatchBanner from './frame/BatchBanner.svelte';
  import DropZone from './frame/DropZone.svelte';
  import StatusLine from './frame/StatusLine.svelte';
  import TopBar from './frame/TopBar.svelte';
  import ScreenHost from './ScreenHost.svelte';
  import { SCREENS, screensFor } from './screens.ts';
  import { activity, reportError } from './shared/activity.svelte.ts';
  import { listen } from './shared/api.svelte.ts';
  import { handleKey, handleMenu, notePointer, shieldComposing } from './shared/commands.svelte.ts';
  import { changeToProject } from './shared/live-query.svelte.ts';
  import { finishPendingWork } from './shared/pending-work.ts';
  import { refreshSession, refreshSettings, session } from './shared/session.svelte.ts';
  import StartScreen from './start/StartScreen.svelte';

  let corpus = $state<CorpusCommands>();
  const project = $derived(session.shell?.annotator ? session.shell.project : null);
  const tabs = $derived(
    screensFor(session.project.mode)
      .filter((screen) => screen !== 'new-topic')
      .map((screen) => ({ screen, title: SCREENS[screen].title })),
  );

  onMount(() => {
    void refreshSession();
    return listen((event) => {
      if (event.type === 'shell') void refreshSession();
      else if (event.type === 'command') handleMenu(event.id);
      else if (event.type === 'leaving') void finishPendingWork();
      else if (event.type === 'waiting') activity.waiting = event.waiting;
      else if (changeToProject(event)) void refreshSettings();
    });
  });
</script>

<svelte:head><title>{project ? `${project.name} – Citespan` : 'Citespan'}</title></svelte:head>
<svelte:window
  onkeydowncapture={shieldComposing}
  onkeydown={handleKey}
  onpointerdown={notePointer}
  onunhandledrejection={({ reason }) => reportError(reason)}
/>

{#if session.shell?.annotator}
  <AppCommands {tabs} />
  <CorpusCommands bind:this={corpus} />
{/if}
<div class="window">
  {#if project}<TopBar {tabs} /><BatchBanner />{/if}
  <main>
    {#if project}
      {#key session.key}<ScreenHost />{/key}
    {:else if session.shell}
      <StartScreen />
    {/if}
  </main>
</div>
<StatusLine />
<DropZone importCorpus={(paths) => corpus?.importPaths(paths)} />

<style>
  .window {
    display: flex;
    flex-direction: column;
    height: calc(100% - var(--status-height));
  }
  main {
    flex: 1;
    min-height: 0;
  }
</style>
