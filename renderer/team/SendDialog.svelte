<script lang="ts">
  import { untrack } from 'svelte';
  import Dialog from '../shared/Dialog.svelte';
  import { session } from '../shared/session.svelte.ts';
  import { shareFile } from './share-file.ts';

  const { isBatch, onclose }: { isBatch: boolean; onclose: () => void } = $props();

  // Whoever made the batch has its PDFs already.
  let pdfs = $state(untrack(() => !isBatch));
</script>

<Dialog title={isBatch ? 'Send your work back' : 'Share a copy'} width={460} {onclose}>
  <div class="stack">
    {#if isBatch}
      <p>
        This writes one file with your answers so far. Send it to your lead. You can go on here, and send again later.
      </p>
    {:else}
      <p>
        This writes one file with the whole project as it is now, everyone's answers included. It is safe to mail or to
        put in a synced folder.
      </p>
    {/if}
    <label class="row"><input type="checkbox" bind:checked={pdfs} />Include the PDFs</label>
  </div>
  {#snippet actions()}
    <button class="button primary" onclick={() => shareFile(`from ${session.shell?.annotator}`, { pdfs }, onclose)}>
      Save the file…
    </button>
  {/snippet}
</Dialog>
