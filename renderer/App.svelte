<script lang="ts">
  import { onMount } from 'svelte';
  import CorpusCommands from './corpus/CorpusCommands.svelte';
  import ActivityCorner from './frame/ActivityCorner.svelte';
  import AppCommands from './frame/AppCommands.svelte';
  import BatchBanner from './frame/BatchBanner.svelte';
  import DropZone from './frame/DropZone.svelte';
  import TopBar from './frame/TopBar.svelte';
  import ScreenHost from './ScreenHost.svelte';
  import { SCREENS, screensFor } from './screens.ts';
  import { reportError } from './shared/activity.svelte.ts';
  import { listen } from './shared/api.svelte.ts';
  import { handleKey, isTextField, notePointer, runCommand } from './shared/commands.svelte.ts';
  import { changeToProject } from './shared/live-query.svelte.ts';
  import { refreshSession, refreshSettings, session } from './shared/session.svelte.ts';
  import StartScreen from './start/StartScreen.svelte';

  let corpus = $state<CorpusCommands>();
  const project = $derived(session.shell?.annotator ? session.shell.project : null);
  const tabs = $derived(
    screensFor(session.settings.mode)
      .filter((screen) => screen !== 'new-topic')
      .map((screen) => ({ screen, title: SCREENS[screen].title })),
  );

  function fromMenu(id: string): void {
    // In a text field, the menu's Undo and Redo mean the typing.
    if ((id === 'undo' || id === 'redo') && isTextField(document.activeElement)) document.execCommand(id);
    else runCommand(id);
  }

  onMount(() => {
    void refreshSession();
    return listen((event) => {
      if (event.type === 'shell') void refreshSession();
      else if (event.type === 'command') fromMenu(event.id);
      else if (changeToProject(event)) void refreshSettings();
    });
  });
</script>

<svelte:head><title>{project ? `${project.name} – Citespan` : 'Citespan'}</title></svelte:head>
<svelte:window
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
<ActivityCorner />
<DropZone importCorpus={(paths) => corpus?.importPaths(paths)} />

<style>
  .window {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
  main {
    flex: 1;
    min-height: 0;
  }
</style>
