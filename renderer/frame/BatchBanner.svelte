<!-- @component Warns when a batch is opened under another name than the one it was made for. -->
<script lang="ts">
  import { call } from '../shared/api.svelte.ts';
  import { session } from '../shared/session.svelte.ts';

  const name = $derived(session.settings.batchFor);
</script>

{#if name !== null && name !== session.shell?.annotator}
  <aside class="callout warning row" aria-label="Batch">
    <p class="grow">This batch was made for {name}, but your answers are kept under {session.shell?.annotator}.</p>
    <button class="button" onclick={() => call('shell.setAnnotator', { name })}>Continue as {name}</button>
  </aside>
{/if}

<style>
  aside {
    border-radius: 0;
  }
</style>
