<!-- @component The share of each facet among a topic's answers, with the commonest named. -->
<script lang="ts">
  import { facetLabel, type Facet } from '../../app/model/facets.ts';
  import { facetColour } from '../shared/facet-colour.ts';
  import { session } from '../shared/session.svelte.ts';

  const { facets }: { facets: Record<Facet, number> } = $props();
  const { scheme } = $derived(session.settings);
  const counts = $derived(Object.entries(facets).sort(([, a], [, b]) => b - a));
  const named = $derived(counts.map(([facet, count]) => `${facetLabel(scheme, facet)} ${count}`).join(', '));
</script>

{#if counts.length > 0}
  <div class="mix">
    {#each counts as [facet, count] (facet)}
      <i style:flex={count} style:background={facetColour(scheme, facet)}></i>
    {/each}
  </div>
  <p class="soft">{named}</p>
{/if}

<style>
  .mix {
    display: flex;
    gap: 1px;
    height: 5px;
    overflow: hidden;
    border-radius: 3px;
  }
  p {
    margin-top: var(--space-1);
    font-size: var(--text-s);
  }
</style>
