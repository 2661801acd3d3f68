<!-- @component Says so where the cited text hedges and the citance does not. Otherwise it shows nothing. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import { claimDrift, hedgeWords } from '../../app/summaries/claim-drift.ts';

  const { citance, cited }: { citance: string; cited: string } = $props();

  const hedges = $derived(claimDrift(citance, cited));
</script>

{#if hedges}
  <p class="drift" role="note" aria-label="Claim drift">
    <Eye size={14} aria-hidden="true" />
    <span>
      Worth a look: the paper hedges ({#each hedgeWords(cited, hedges) as word, index (word)}{index > 0
          ? ', '
          : ''}<mark class="hedge">{word}</mark>{/each}) and the citance does not.
    </span>
  </p>
{/if}

<style>
  .drift {
    display: flex;
    align-items: baseline;
    gap: 6px;
    color: var(--warning);
    font: var(--text-s) / 1.45 var(--font-ui);
  }
  .drift :global(svg) {
    translate: 0 3px;
  }
  /* Screens give this class to the same words in the paper's text. */
  :global(mark.hedge) {
    border-radius: 2px;
    background: var(--warning-wash);
    color: var(--warning);
    text-decoration: underline dotted;
    text-underline-offset: 3px;
  }
</style>
