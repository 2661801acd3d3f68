<!-- @component An answer in a word or two. With `paper`, its sentence numbers too; if `brief`, only its first facet by name. -->
<script lang="ts">
  import type { Answer } from '../../app/model/answer.ts';
  import { facetLabel } from '../../app/model/facets.ts';
  import type { Paper } from '../../app/model/paper.ts';
  import { sidsOf } from '../../app/model/spans.ts';
  import ChosenValues from '../shared/ChosenValues.svelte';
  import FacetName from '../shared/FacetName.svelte';
  import { session } from '../shared/session.svelte.ts';

  const { answer, paper, brief = false }: { answer: Answer; paper?: Paper; brief?: boolean } = $props();
  const { scheme } = $derived(session.settings);
</script>

<span class="gist">
  {#if answer.kind === 'spans'}
    {#if paper}<span class="numeric">{sidsOf(paper, answer.spans).join(', ')}</span>{/if}
    {#each brief ? answer.facets.slice(0, 1) : answer.facets as facet (facet)}<FacetName {facet} />{/each}
    {#if brief && answer.facets.length > 1}
      <span title={answer.facets.map((facet) => facetLabel(scheme, facet)).join(', ')}>
        +{answer.facets.length - 1}
      </span>
    {:else if answer.facets.length === 0 && !answer.questions}
      {scheme.facets.length > 0 ? 'No facet' : 'Answered'}
    {/if}
  {:else}
    {answer.kind === 'no-match' ? 'No match' : 'Bad citance'}
  {/if}
  <ChosenValues choices={answer.questions} />
</span>

<style>
  /* In the run of the text, so that it wraps or is cut short as its place demands. */
  .gist > :global(:not(:last-child)) {
    margin-right: var(--space-1);
  }
  .gist > :global(.facet) {
    vertical-align: top;
  }
</style>
