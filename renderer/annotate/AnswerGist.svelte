<!-- @component An answer in a word or two. With `paper`, its sentence numbers too. -->
<script lang="ts">
  import type { Answer } from '../../app/model/answer.ts';
  import type { Paper } from '../../app/model/paper.ts';
  import { sidsOf } from '../../app/model/spans.ts';
  import FacetName from '../shared/FacetName.svelte';

  const { answer, paper }: { answer: Answer; paper?: Paper } = $props();
</script>

<span>
  {#if answer.kind === 'spans'}
    {#if paper}<span class="numeric">{sidsOf(paper, answer.spans).join(', ')}</span>{/if}
    {#each answer.facets as facet (facet)}<FacetName {facet} />{:else}No facet{/each}
  {:else}
    {answer.kind === 'no-match' ? 'No match' : 'Bad citance'}
  {/if}
</span>

<style>
  span {
    display: inline-flex;
    flex-wrap: wrap;
    gap: 0 var(--space-2);
  }
</style>
