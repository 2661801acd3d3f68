<!-- @component The paper's key terms by TextSentenceRank, best first. They are a model's hint, so only assisted mode has them. -->
<script lang="ts">
  import { call } from '../shared/api.svelte.ts';
  import { liveQuery } from '../shared/live-query.svelte.ts';
  import { session } from '../shared/session.svelte.ts';

  const { topic }: { topic: string } = $props();

  const SHOWN = 10;
  let open = $state(false);
  // Ranking loads the tagger, which nobody should pay for unasked.
  const terms = liveQuery(
    () => (open ? call('methods.keyTerms', { topic }) : Promise.resolve(null)),
    () => false,
  );
</script>

{#if session.settings.mode === 'assisted'}
  <details bind:open>
    <summary class="eyebrow">Key terms</summary>
    {#if terms.value}
      <ol class="row" aria-label="Key terms">
        {#each terms.value.slice(0, SHOWN) as { term, score } (term)}
          <li class="tag" title="Score {score.toFixed(2)}">{term}</li>
        {:else}
          <li class="soft">This paper has too little text to rank.</li>
        {/each}
      </ol>
    {:else}
      <p class="soft">{terms.error ?? 'Ranking the terms…'}</p>
    {/if}
  </details>
{/if}

<style>
  details {
    padding: var(--space-2) var(--space-3) 0;
  }
  summary {
    width: fit-content;
    cursor: pointer;
  }
  ol,
  p {
    flex-wrap: wrap;
    gap: var(--space-1);
    margin: var(--space-2) 0;
  }
  .tag {
    font-size: var(--text-s);
  }
</style>
