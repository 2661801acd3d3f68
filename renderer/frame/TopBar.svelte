<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import UserRound from '@lucide/svelte/icons/user-round';
  import { keyLabel, runCommand } from '../shared/commands.svelte.ts';
  import Logo from '../shared/Logo.svelte';
  import { go, session, type Screen } from '../shared/session.svelte.ts';

  const { tabs }: { tabs: { screen: Screen; title: string }[] } = $props();
  const MODES = { assisted: 'Assisted', reveal: 'Answer, then reveal', blind: 'Blind' };
  const project = $derived(session.shell?.project);
</script>

<header class="bar">
  <Logo size={20} />
  <strong class="truncate" title={project?.path}>{project?.name}</strong>
  <nav class="row" aria-label="Screens">
    {#each tabs as { screen, title } (screen)}
      <button
        class="button quiet"
        aria-current={session.place.screen === screen ? 'page' : undefined}
        onclick={() => go({ screen })}
      >
        {title}
      </button>
    {/each}
  </nav>
  <span class="grow"></span>
  {#if project?.synced}
    <span
      class="tag warning truncate"
      title="A sync client may replace the file while it is open. Keep the project elsewhere, and send copies with Share."
    >
      In a synced folder
    </span>
  {/if}
  <span class="tag" title="The mode of annotating">{MODES[session.settings.mode]}</span>
  <button class="button quiet annotator" title="Change annotator" onclick={() => runCommand('annotator')}>
    <UserRound size={14} /><span class="truncate">{session.shell?.annotator}</span>
  </button>
  <button class="button quiet" title="Commands" onclick={() => runCommand('palette')}>
    <Search size={14} /><span class="word">Commands</span> <kbd>{keyLabel('Mod+K')}</kbd>
  </button>
</header>

<style>
  header {
    height: 44px;
  }
  strong {
    min-width: 4em;
    max-width: 180px;
    margin-right: var(--space-3);
    font-weight: 600;
  }
  nav {
    gap: 2px;
  }
  .annotator {
    max-width: min(200px, 14vw);
  }
  @media (width < 1200px) {
    strong {
      margin-right: 0;
    }
    .button {
      padding-inline: 7px;
    }
    .word {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
