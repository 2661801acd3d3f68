<!-- @component An answer by its sentence numbers and facets. Null is an answer that was withdrawn. -->
<script lang="ts">
  import type { Outline } from '../../../app/model/agreement.ts';
  import ChosenValues from '../ChosenValues.svelte';
  import FacetName from '../FacetName.svelte';

  const { outline }: { outline: Outline | null } = $props();
  const WITHOUT_SPANS = { 'no-match': 'No match', 'bad-citance': 'Bad citance' };
</script>

<span class="outline">
  {#if !outline}Withdrawn
  {:else if outline.kind !== 'spans'}{WITHOUT_SPANS[outline.kind]}
  {:else}
    <span class="numeric">{outline.sids.join(', ')}</span>
    {#each outline.facets as facet (facet)}<FacetName {facet} />{/each}
  {/if}
  <ChosenValues choices={outline?.questions} />
</span>

<style>
  .outline {
    display: inline-flex;
    flex-wrap: wrap;
    gap: 0 var(--space-2);
  }
</style>
